// Finds the real cause of an error in a batch. Numbers may be separated by any white space, so a short line
// or a missing header shows only later, as a wrong total or too few games. The numbers of words on the lines
// tell more. A line *fits* if it is exactly one game, and is a *misfit* if not.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/contest/game.h"
#include "runtime/input/formatted_numbers.h"
#include "runtime/solve/kernels/fast_path.h"

namespace fg {

/// An error's place and cause. The game is 0 outside any game.
struct Diagnostic {
  uint64_t line, game;
  std::string cause;
};

class ErrorLocator {
 public:
  explicit ErrorLocator(const Game& game);

  /// Takes each word that the lexer reads, with the separator after it.
  void add_word(std::string_view word, Separator after);
  void end_line(uint64_t line);

  /// Whether games in this layout can be answered without showing it their words, and it would still find
  /// the same causes. skip() must then be told of them.
  bool can_skip(Layout layout) const;
  void skip(Layout layout, const Answered& answered);

  /// Whether another line could change which cause it finds.
  bool wants_another_line() const { return !is_past_top() || misfit_; }

  /// Set if the top of the input is unmistakably that of the other game's.
  std::optional<Diagnostic> other_games_input() const;
  /// Whether a line is not exactly one game, though most lines are.
  bool has_odd_line() const {
    return first_.words == words_in_header(contest_) && misfit_ && fits_ >= misfits_;
  }
  /// The numbers after a short line can fall back into step by chance. That is valid, but gets a note,
  /// and so does a number that may have been read as several. `games` is the size of the batch.
  std::optional<Diagnostic> note(uint64_t games) const;
  /// An earlier and better explanation of an error. `games` is the number that the header promises.
  std::optional<Diagnostic> explain(const Diagnostic& error, uint64_t games) const;

 private:
  static constexpr uint64_t kMaxSurplusMisfits = 1000;

  struct Line {
    uint64_t number = 0;
    uint64_t words = 0, first = 0, sum = 0, largest = 0;
    bool numeric = true;
    std::optional<std::string> formatted = {};  // the first note on what may be one formatted number

    bool is_twofour_game() const { return numeric && words >= 3 && largest <= kMaxBalls && sum == 2 * words; }
    bool is_heap_game() const { return numeric && words >= 2 && first == words - 1; }
  };

  // Misfits are so many that games are plainly not one to a line. No more lines are counted then.
  bool has_given_up() const { return misfits_ > fits_ + kMaxSurplusMisfits; }
  // The first two lines are those that show a wrong or missing header.
  bool is_past_top() const { return lines_ >= 2; }
  void count_line(bool fits);
  bool lacks_header(uint64_t games) const;
  std::optional<Diagnostic> misfit() const;
  std::optional<Diagnostic> blame_misfit(const Diagnostic& error, uint64_t games) const;
  bool is_twofour() const { return contest_ == Contest::twofour; }
  uint64_t words_wanted(const Line& line) const { return words_in_game(contest_, first_.first, line.first); }

  Contest contest_;
  std::optional<FormattedNumbers> formatted_;  // TwoFour's piles are too small to be taken for one
  std::optional<Diagnostic> formatted_note_;   // the first on a line that is not one game
  Line current_, first_, second_;
  uint64_t lines_ = 0;
  uint64_t fits_ = 0, misfits_ = 0;  // below the header
  std::optional<Line> misfit_;       // the first
  uint64_t misfit_game_ = 0;
  uint64_t like_misfit_ = 0;  // lines with as many words as it has
};

}  // namespace fg

// Finds the real cause of an error in a batch. Numbers may be separated by any white space, so a short line
// or a missing header shows only later, as a wrong total or too few games. The shapes of the lines tell more.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/contest/game.h"
#include "runtime/input/formatted_numbers.h"

namespace fg {

/// An error's place and cause. The game is 0 outside any game.
struct Blame {
  uint64_t line, game;
  std::string cause;
};

class Survey {
 public:
  explicit Survey(const Game& game);

  void add_word(std::string_view word, Joint behind);
  void end_line(uint64_t line);
  /// Lines that the fast path found to be one game each.
  void add_game_lines(uint64_t lines) { fits_ += has_given_up() ? 0 : lines; }
  /// Words of whole games that the fast path took from the current line, if that may be done.
  void add_game_words(uint64_t words);
  bool may_skip_words() const;

  /// Whether games are so plainly not one to a line that it counts no more lines.
  bool has_given_up() const { return misfits_ > fits_ + kMaxSurplusMisfits; }

  /// Whether both lines that may give away a wrong header have been seen.
  bool is_past_top() const { return lines_ >= 2; }
  /// Whether another line could change the verdict.
  bool wants_another_line() const { return !is_past_top() || misfit_; }

  /// Set if the top of the input is unmistakably that of the other game's.
  std::optional<Blame> other_games_input() const;
  /// Whether a line is not one whole game, though most lines are.
  bool has_odd_line() const {
    return first_.words == words_in_header(contest_) && misfit_ && fits_ >= misfits_;
  }
  /// The numbers after a short line can fall back into step by chance. That is valid, but worth a remark,
  /// in a batch of so many games; and so is a number that may have been read as several.
  std::optional<Blame> remark(uint64_t games) const;
  /// An earlier and better explanation of an error, in a batch whose header promises so many games.
  std::optional<Blame> explain(const Blame& error, uint64_t games) const;

 private:
  static constexpr uint64_t kMaxSurplusMisfits = 1000;

  struct Line {
    uint64_t number = 0;
    uint64_t words = 0, first = 0, sum = 0, largest = 0;
    bool numeric = true;
    std::optional<std::string> doubt = {};  // the first words that may be one formatted number

    bool is_twofour_game() const { return numeric && words >= 3 && largest <= kMaxBalls && sum == 2 * words; }
    bool is_heap_game() const { return numeric && words >= 2 && first == words - 1; }
  };

  void count_line(bool fits);
  bool lacks_header(uint64_t games) const;
  std::optional<Blame> misfit() const;
  std::optional<Blame> blame_misfit(const Blame& error, uint64_t games) const;
  bool is_twofour() const { return contest_ == Contest::twofour; }
  uint64_t words_wanted(const Line& line) const { return words_in_game(contest_, first_.first, line.first); }

  Contest contest_;
  std::optional<FormattedNumbers> formatted_;  // TwoFour's piles are too small to be taken for one
  std::optional<Blame> doubt_;                 // the first on a line that is not one game
  Line current_, first_, second_;
  uint64_t lines_ = 0;
  // Lines below the header that are exactly one game, and those that are not.
  uint64_t fits_ = 0, misfits_ = 0;
  std::optional<Line> misfit_;  // the first
  uint64_t misfit_game_ = 0;
  uint64_t like_misfit_ = 0;  // lines with as many words as it has
};

}  // namespace fg

// Reads a batch of games and writes their answers, for either game.
#pragma once

#include <functional>

#include "base/error.h"
#include "base/file.h"
#include "runtime/input/lexer.h"
#include "runtime/solve/fast_path.h"
#include "runtime/solve/survey.h"

namespace fg {

class Batch {
 public:
  /// Reads a game with word(), and returns its answer.
  using ReadGame = std::function<std::string_view()>;

  Batch(Source& source, bool twofour, Output& out) : lexer_(source), survey_(twofour), out_(out) {}

  /// Runs `read`, which reads the header and calls answer_games(). An error in the input gets its place.
  void run(const Notify& notify, const std::function<void()>& read);

  /// The next word, on any line.
  std::string_view word();

  /// The fast path may be empty.
  void answer_games(uint64_t games, const ReadGame& read_game, const FastPath& fast_path, int threads);

 private:
  void answer_one_game(const ReadGame& read_game);
  bool answer_plain_lines(const FastPath& fast_path, int threads);
  void count(const Run& run);
  void release_held();
  [[noreturn]] void fail_with_place(Fault fault, const std::string& cause);
  void survey_ahead();
  std::string placed(const Blame& blame) const;

  Lexer lexer_;
  Survey survey_;
  Output& out_;
  std::optional<uint64_t> games_;  // that the header promises
  uint64_t answered_ = 0;
  uint64_t line_ = 1;  // of the latest word
  uint64_t words_in_game_ = 0;
  bool at_line_start_ = true;
  bool inside_word_ = false;  // after an error: the lexer refused a word, so the line cannot be surveyed

  // From the first game that is not exactly one line, answers are held back for a while: if that line is
  // short or long, they are answers to games that nobody meant.
  enum class Holding { not_yet, now, no_longer } holding_ = Holding::not_yet;
  std::string held_;
  std::unique_ptr<char[]> fast_answers_;
};

}  // namespace fg

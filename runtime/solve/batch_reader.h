// The numbers of a batch, however they are spread over lines, and the place of an error in them.
#pragma once

#include "base/error.h"
#include "runtime/contest/limits.h"
#include "runtime/input/lexer.h"
#include "runtime/input/numbers.h"
#include "runtime/solve/kernels/fast_path.h"
#include "runtime/solve/survey.h"

namespace fg {

class BatchReader {
 public:
  BatchReader(Source& source, const Game& game) : lexer_(source), survey_(game) {}

  /// Goes to the header.
  void start(const Notify& notify);
  /// Once the header has been read.
  void expect_games(uint64_t games) { games_ = games; }
  uint64_t games_left() const { return *games_ - answered_; }
  /// Fails if anything follows the last game.
  void finish();

  void start_game();
  uint64_t number(Range range, std::string_view what) {
    return parse_whole(word(), range.least, range.most, what);
  }
  uint64_t length(Lengths lengths) { return parse_length(word(), lengths).whole(); }
  /// True if the game was exactly one line.
  bool end_game();

  /// Between two games: how the text from here on may look to the fast path, if that can start here.
  std::optional<Form> form() const;
  /// Null at the end of the input. count() takes what the fast path read from it.
  Source* lend_source();
  void count(const Run& run);

  const Survey& survey() const { return survey_; }
  /// On a batch that was valid.
  std::optional<Blame> remark() const { return survey_.remark(answered_); }

  /// Where an error showed.
  Blame here(std::string cause) const { return {line_, games_ ? answered_ + 1 : 0, std::move(cause)}; }
  /// An earlier and better explanation of bad input. It may read on a little.
  std::optional<Blame> explain(const Blame& error);
  std::string describe(const Blame& blame) const;

 private:
  std::string_view word();
  void survey_ahead();

  Lexer lexer_;
  Survey survey_;
  std::optional<uint64_t> games_;  // that the header promises
  uint64_t answered_ = 0;
  uint64_t line_ = 1;  // of the latest word
  uint64_t words_in_game_ = 0;
  std::optional<uint64_t> line_started_by_game_;
  bool at_line_start_ = true;
  bool inside_word_ = false;  // after an error: the lexer refused a word, so the line cannot be surveyed
};

}  // namespace fg

// The numbers of a batch, however they are spread over lines, and the place of an error in them.
#pragma once

#include "base/error.h"
#include "runtime/contest/limits.h"
#include "runtime/input/lexer.h"
#include "runtime/input/numbers.h"
#include "runtime/solve/error_locator.h"
#include "runtime/solve/kernels/fast_path.h"

namespace fg {

class BatchReader {
 public:
  BatchReader(Source& source, const Game& game, const Notify& notify);

  /// Goes to the header.
  void start();
  /// Once the header has been read.
  void expect_games(uint64_t games) { games_ = games; }
  uint64_t games_left() const { return *games_ - answered_; }
  /// Fails if anything follows the last game.
  void finish();

  void start_game();
  uint64_t number(Range range, std::string_view what) {
    return parse_integer(word(), range.min, range.max, what);
  }
  uint64_t length(Lengths lengths) { return parse_length(word(), lengths).integer_part(); }
  /// Returns how the game was laid out.
  Layout end_game();

  // Between two games, the fast path may take over. It is given text, and consume() takes what it answered.

  /// The format to expect: that of the latest game. Nothing if the lexer must read the next game.
  std::optional<TextFormat> next_format() const;
  /// The text from the start of the next game, as far as it is buffered. Empty at the end of the input.
  std::string_view text_ahead();
  bool read_more() { return lexer_.read_more(); }
  std::optional<FileRange> rest_of_file() const { return lexer_.rest_of_file(); }
  void consume(TextFormat format, const Answered& answered);

  bool has_odd_line() const { return locator_.has_odd_line(); }
  /// On a batch that was valid.
  std::optional<Diagnostic> note() const { return locator_.note(answered_); }

  /// Where an error showed.
  Diagnostic here(std::string cause) const { return {line_, games_ ? answered_ + 1 : 0, std::move(cause)}; }
  /// An earlier and better explanation of bad input. It may read on a little.
  std::optional<Diagnostic> explain(const Diagnostic& error);
  std::string describe(const Diagnostic& diagnostic) const;

 private:
  std::string_view word();
  void read_ahead();

  Lexer lexer_;
  ErrorLocator locator_;
  const Notify& notify_;
  bool wants_point_note_;          // lengths are real, and none like 1.500 has had its note yet
  std::optional<uint64_t> games_;  // that the header promises
  uint64_t answered_ = 0;
  uint64_t line_ = 1;  // of the latest word
  uint64_t words_in_game_ = 0;
  std::optional<uint64_t> line_started_by_game_;
  Layout layout_ = Layout::one_line;  // of the latest game
  bool at_line_start_ = true;         // no word is left on the latest word's line
  bool inside_word_ = false;  // after an error: the lexer refused a word, so the line cannot be read on
};

}  // namespace fg

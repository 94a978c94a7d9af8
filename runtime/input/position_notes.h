// Notes on lengths in a position that may have been meant otherwise than they are read.
#pragma once

#include "runtime/input/formatted_numbers.h"

namespace fg {

class PositionNotes {
 public:
  explicit PositionNotes(Lengths lengths) : lengths_(lengths), formatted_(lengths) {}

  /// Takes each word, as a Lexer::Observer does.
  void add_word(std::string_view word, const Lexer& lexer);
  /// The notes on the line whose words it has just seen.
  std::vector<std::string> end_line();

 private:
  // For all lines together. A caller that never reads our stderr must not block us with a full pipe.
  static constexpr int kMaxNotes = 5;

  void add_note(std::string text);
  void check_spaced_group(std::string_view word, const LineSeparators& line);

  Lengths lengths_;
  FormattedNumbers formatted_;
  std::vector<std::string> notes_;
  int note_count_ = 0;
  uint64_t previous_group_ = 0;  // the previous word, if it could be the first group of digits in a number
  Separator before_word_ = Separator::other;
};

}  // namespace fg

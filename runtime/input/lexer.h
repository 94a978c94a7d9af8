// Splits input into lines and words. This file and source.h hold all that is tolerated in people's files:
// every kind of line end and space, commas and semicolons, quoted cells, a final Ctrl-Z, and titles.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "runtime/input/source.h"

namespace fg {

/// For a position, or a bad line that is being passed over. A batch's lines have no limit.
constexpr uint64_t kLongestLine = uint64_t{64} << 20;

/// A title is a line that starts with text. A formal one also ends in a colon, or starts with a capital and
/// two words.
enum class Titles { any, formal };

/// Errors give their cause; the caller adds the place. It never reads past the end of the current line.
class Lexer {
 public:
  explicit Lexer(Source& source) : source_(source) {}

  const std::string& name() const { return source_.name(); }
  uint64_t line() const { return line_; }
  /// At the end of the input: a final line end starts no new line.
  uint64_t last_line() const { return column_ == 0 && line_ > 1 ? line_ - 1 : line_; }

  /// The next word on this line. It is valid until the next call.
  std::optional<std::string_view> word();
  bool at_line_end() { return !before_word_ && skip_separators(); }
  /// Passes over the rest of this line. False at the end of the input.
  bool next_line();
  /// Goes to the next word, on this line or a later one. False if there is none.
  bool find_word();
  void require_short_line() const;

  /// Passes over the titles above the first number.
  void skip_titles(Titles kind, const Notify& notify);

  /// At the start of a line, lends the source to a faster reader, which then reports the lines it took.
  Source& lend_source();
  bool saw_control_z() const { return after_control_z_; }
  void count_lines(uint64_t lines) { line_ += lines; }

 private:
  // What stood between the words of this line so far.
  struct Separators {
    bool loose = false;      // anything but a bare comma
    std::string bare_comma;  // the first that there was, with its neighbours
  };

  void skip(size_t bytes);
  size_t space_size();
  bool skip_separators();
  void note_separator(bool bare_comma);
  std::string peek_title();

  Source& source_;
  uint64_t line_ = 1;
  uint64_t column_ = 0;
  bool before_word_ = false;  // the next byte is known to start one
  bool after_carriage_return_ = false;
  bool after_control_z_ = false;
  Separators separators_;
  std::string word_;
};

}  // namespace fg

// Splits input into lines and words. This file and source.h hold all that is tolerated in people's files:
// every kind of line end and space, commas and semicolons, quoted cells, a final Ctrl-Z, and titles.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "runtime/input/source.h"
#include "runtime/input/spaces.h"

namespace fg {

/// For a position. A batch's lines have no limit.
constexpr uint64_t kLongestLine = uint64_t{64} << 20;

/// A title is a line that starts with text. A formal one also ends in a colon, or starts with a capital and
/// two words.
enum class Titles { any, formal };

/// What stands between a word and the next, if the two could be parts of one formatted number.
enum class Joint { none, comma, grouping_space };

/// What parts the words of a line. A *bare* comma has no space behind it, and never shares a line with
/// another kind of separator: "3 2,5" could hold a decimal comma.
enum class Dialect { loose, bare_commas };

/// Errors give their cause; the caller adds the place. It never reads past the end of the current line.
class Lexer {
 public:
  using Watcher = std::function<void(std::string_view word, Joint behind)>;

  /// The watcher is shown every word.
  explicit Lexer(Source& source, Watcher watcher = {}) : source_(source), watcher_(std::move(watcher)) {}

  const std::string& name() const { return source_.name(); }
  uint64_t line() const { return line_; }

  /// At the end of the input: a final line end starts no new line.
  uint64_t last_line() const { return column_ == 0 && line_ > 1 ? line_ - 1 : line_; }

  /// The next word on this line. It is valid until the next call.
  std::optional<std::string_view> word();
  /// Behind the latest word.
  Joint joint() const { return joint_; }
  bool at_line_end() { return !before_word_ && skip_separators(); }
  /// Passes over the rest of this line. False at the end of the input.
  bool next_line();
  /// Goes to the next word, on this line or a later one. False if there is none.
  bool find_word();
  void require_short_line() const;

  /// Passes over the titles above the first number.
  void skip_titles(Titles kind, const Notify& notify);

  /// Lends the source to a faster reader, which then reports the lines it took.
  Source& lend_source();
  void count_lines(uint64_t lines) { line_ += lines; }

  bool saw_control_z() const { return after_control_z_; }
  /// Of this line so far.
  Dialect dialect() const { return separators_.bare_commas != 0 ? Dialect::bare_commas : Dialect::loose; }
  /// Whether more separators of that dialect can change nothing in how the line is read.
  bool is_settled() const {
    return separators_.bare_commas > 1 ? joint_ == Joint::comma : separators_.loose && joint_ == Joint::none;
  }

 private:
  // What this line has had so far.
  struct Separators {
    bool loose = false;      // between words, anything but a bare comma
    bool semicolon = false;  // anywhere
    uint64_t bare_commas = 0;
    std::string first_bare_comma;  // with its neighbours
  };

  void skip(size_t bytes);
  WideSpace next_space();
  bool skip_separators();
  void read_joint();
  void check_commas(bool line_ends) const;
  std::string peek_title();

  Source& source_;
  Watcher watcher_;
  uint64_t line_ = 1;
  uint64_t column_ = 0;
  bool before_word_ = false;  // the next byte is known to start one
  bool after_carriage_return_ = false;
  bool after_control_z_ = false;
  bool gap_is_visible_ = false;  // the one behind the latest word
  Joint joint_ = Joint::none;
  Separators separators_;
  std::string word_;
};

}  // namespace fg

#include "runtime/input/lexer.h"

#include <array>

#include "base/error.h"

namespace fg {
namespace {

constexpr int kControlZ = 0x1a;

constexpr bool ends_line(int c) { return c == '\n' || c == '\r' || c == Source::kEnd; }

constexpr bool is_narrow_separator(int c) {
  return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '\v' || c == '\f' || c == kControlZ;
}

// No-break space in UTF-8 and in Latin-1; the en, em, figure, thin, zero-width, narrow and ideographic
// spaces; and the byte order mark of a file that was appended to another.
constexpr std::array<std::string_view, 10> kWideSpaces = {"\u00a0", "\xa0",   "\u2002", "\u2003", "\u2007",
                                                          "\u2009", "\u200b", "\u202f", "\u3000", "\ufeff"};

bool is_title(std::string_view line, Titles kind) {
  line.remove_prefix(line.starts_with('"') ? 1 : 0);
  line = line.substr(0, line.find_last_not_of(" \t,;\"") + 1);
  const size_t start = line.find_first_not_of("+-.");
  if (line.empty() || (start != std::string_view::npos && is_digit(line[start]))) return false;
  for (const char c : line) {
    if (static_cast<uint8_t>(c) < ' ' && c != '\t') return false;
  }
  const size_t second_word = line.find_first_not_of(' ', line.find(' '));
  const bool heading = line[0] >= 'A' && line[0] <= 'Z' && second_word != std::string_view::npos &&
                       !is_digit(line[second_word]);
  return kind == Titles::any || heading || line.ends_with(':');
}

}  // namespace

void Lexer::skip(size_t bytes) {
  source_.skip(bytes);
  column_ += bytes;
  before_word_ = false;
}

// The size of the separator that comes next, or 0.
size_t Lexer::space_size() {
  const int c = source_.peek();
  if (c == '"') return source_.peek(1) == '"' ? 2 : 0;  // an empty cell
  if (c < 0x80) return is_narrow_separator(c) ? 1 : 0;
  for (const std::string_view space : kWideSpaces) {
    if (source_.starts_with(space)) return space.size();
  }
  return 0;
}

// The line feed of a CRLF is dropped only now: looking for it at once would keep a co-process waiting.
Source& Lexer::lend_source() {
  if (after_carriage_return_ && source_.peek() == '\n') source_.skip(1);
  after_carriage_return_ = false;
  return source_;
}

// True if the line ends behind them.
bool Lexer::skip_separators() {
  lend_source();
  if (source_.peek() == ' ') skip(1);  // nearly always, this is all that there is
  for (size_t size = 0; !is_digit(source_.peek()) && (size = space_size()) != 0; skip(size)) {
    after_control_z_ |= source_.peek() == kControlZ;
  }
  before_word_ = !ends_line(source_.peek());
  return !before_word_;
}

// A comma with no space beside it is a separator only on a line that has no other kind. "1,000" never is.
void Lexer::note_separator(bool bare_comma) {
  bool thousands = false;
  separators_.loose |= !bare_comma;
  if (bare_comma &&
      (separators_.bare_comma.empty() || (source_.peek() == '0' && is_digit(source_.peek(1))))) {
    const std::string digits = source_.peek_digits(8);
    thousands = digits.size() == 3 && digits[0] == '0' && word_[0] != '0';
    if (separators_.bare_comma.empty() || thousands) separators_.bare_comma = concat(word_, ',', digits);
  }
  if (thousands || (separators_.loose && !separators_.bare_comma.empty())) {
    fail(Fault::bad_input, quote(separators_.bare_comma),
         " is ambiguous: for one number, write a decimal point and no thousands mark; for two, put a space "
         "after the comma");
  }
}

std::optional<std::string_view> Lexer::word() {
  if (at_line_end()) return std::nullopt;
  if (after_control_z_) fail(Fault::bad_input, "text follows a Ctrl-Z, which ends a file");
  word_.clear();
  for (int c = source_.peek(); is_digit(c) || (!ends_line(c) && space_size() == 0); c = source_.peek()) {
    if (c == 0) {
      fail(Fault::bad_input, "a NUL byte: this is a binary file, or UTF-16 with no byte order mark");
    }
    if (word_.size() == kLongestWord) {
      fail(Fault::bad_input, quote(word_), " is longer than the limit of ", kLongestWord,
           " bytes for a number");
    }
    word_ += static_cast<char>(c);
    skip(1);
  }

  const int after_comma = source_.peek() == ',' ? source_.peek(1) : 0;
  // A comma before an empty or a quoted cell is neither bare nor loose.
  const bool starts_cell = after_comma == ',' || after_comma == '"';
  if (!at_line_end() && !starts_cell) note_separator(is_digit(after_comma) || after_comma == '.');
  const bool quoted = word_.size() > 2 && word_.front() == '"' && word_.back() == '"';
  return quoted ? std::string_view(word_).substr(1, word_.size() - 2) : word_;
}

void Lexer::require_short_line() const {
  if (column_ > kLongestLine) fail(Fault::bad_input, "the line is longer than the limit of 64 MiB");
}

bool Lexer::next_line() {
  lend_source();
  for (; !ends_line(source_.peek()); skip(1)) require_short_line();
  if (source_.peek() == Source::kEnd) return false;
  after_carriage_return_ = source_.peek() == '\r';
  source_.skip(1);
  ++line_;
  column_ = 0;
  separators_.loose = false;
  separators_.bare_comma.clear();
  return true;
}

bool Lexer::find_word() {
  while (at_line_end()) {
    if (!next_line()) return false;
  }
  return true;
}

// The rest of the line, or nothing if it is too long for a title.
std::string Lexer::peek_title() {
  std::string line;
  while (!ends_line(source_.peek(line.size()))) {
    if (line.size() == kLongestWord) return "";
    line += static_cast<char>(source_.peek(line.size()));
  }
  return line;
}

void Lexer::skip_titles(Titles kind, const Notify& notify) {
  constexpr int kMostTitles = 8;
  for (int titles = 0; titles < kMostTitles && find_word() && !is_digit(source_.peek()); ++titles) {
    const std::string line = peek_title();
    if (!is_title(line, kind)) return;
    notify(concat(name(), ": line ", line_, ": skipped the title ", quote(line)));
    skip(line.size());
  }
}

}  // namespace fg

// Text such as 1,234,567 or 2,5 may be a row of numbers, and is read as one. But it may also be a single
// number in some locale's format, so the user gets a note.
#pragma once

#include <span>
#include <vector>

#include "runtime/input/lexer.h"
#include "tables/heap/names.h"

namespace fg {

/// Whether a number is written like 1.500, which means 1500 in the locales whose sheets have semicolons.
constexpr bool may_have_thousands_point(char first_digit, size_t integer_digits, size_t decimal_places) {
  return decimal_places == 3 && integer_digits >= 1 && integer_digits <= 3 && first_digit != '0';
}

/// The note on such a number, if it is the lexer's latest word and the line has had a semicolon.
std::optional<std::string> thousands_point_note(std::string_view word, const Lexer& lexer);

/// Finds words that are joined by commas or grouping spaces, and that together look like one number.
class FormattedNumbers {
 public:
  /// No formatted length has more parts or bytes than these.
  static constexpr size_t kMaxParts = 8;
  static constexpr size_t kMaxBytes = 96;

  explicit FormattedNumbers(Lengths lengths) : lengths_(lengths) {}

  /// Takes each word of a line. At the last word of such a number, returns a note on how it was read.
  std::optional<std::string> add(std::string_view word, Separator after) {
    if (parts_.empty() && !joins_digits(after)) return std::nullopt;
    return add_joined(word, after);
  }

  /// Whether more words with the same separator as the latest can lead to no note.
  bool is_decided() const { return parts_.empty() || parts_.size() > kMaxParts; }

  /// After a line that was not read to its end.
  void forget() { *this = FormattedNumbers(lengths_); }

 private:
  std::optional<std::string> add_joined(std::string_view word, Separator after);
  bool may_be_one_number() const;

  Lengths lengths_;
  std::vector<std::string> parts_;
  Separator separator_ = Separator::other;
  size_t bytes_ = 0;
};

}  // namespace fg

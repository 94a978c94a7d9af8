#include "runtime/input/numbers.h"

#include <algorithm>

#include "base/error.h"
#include "tables/heap/rules.h"

namespace fg {
namespace {

bool is_digits(std::string_view text) { return std::ranges::all_of(text, is_digit); }

bool is_decimal(std::string_view word) {
  const size_t point = std::min(word.find('.'), word.size());
  const std::string_view places = word.substr(std::min(point + 1, word.size()));
  return point + places.size() > 0 && is_digits(word.substr(0, point)) && is_digits(places);
}

// For a word that is not a plain run of digits.
[[noreturn]] void refuse(std::string_view word, std::string_view what) {
  for (const std::string_view minus : {"-", "\u2212"}) {
    if (word.starts_with(minus) && is_decimal(word.substr(minus.size()))) {
      fail(Fault::bad_input, what, " cannot be negative, but is ", quote(word));
    }
  }
  if (is_decimal(word)) fail(Fault::bad_input, what, " must be a whole number, but is ", quote(word));
  const bool binary = std::ranges::any_of(word, [](char c) { return static_cast<uint8_t>(c) < ' '; });
  fail(Fault::bad_input, "expected ", what, ", but ", quote(word), " is not a number",
       binary ? "; is this a binary file?" : "");
}

}  // namespace

uint64_t parse_integer(std::string_view word, uint64_t min, uint64_t max, std::string_view what) {
  const auto value = parse_digits(word);
  if (value && *value >= min && *value <= max) return *value;
  if (word.empty() || !is_digits(word)) refuse(word, what);
  fail(Fault::bad_input, quote(word), " is too ", value && *value < min ? "small" : "large", " for ", what,
       ", which must be from ", min, " to ", max);
}

Length parse_length(std::string_view word, Lengths lengths, size_t max_places) {
  const size_t point = word.find('.');
  if (lengths == Lengths::integer || point == std::string_view::npos || !is_decimal(word)) {
    return Length(parse_integer(word, 0, kLongestHeap, "a length"));
  }
  const uint64_t integer_part =
      point == 0 ? 0 : parse_integer(word.substr(0, point), 0, kLongestHeap, "a length");
  const std::string_view places = word.substr(point + 1, word.find_last_not_of('0') - point);
  if (places.size() > max_places) {
    fail(Fault::bad_input, quote(word), " has more than the limit of ", max_places, " decimal places");
  }
  if (integer_part == kLongestHeap && !places.empty()) {
    fail(Fault::bad_input, quote(word), " is too large for a length, which must be at most ", kLongestHeap);
  }
  Length::Fraction fraction = 0;
  for (size_t place = 0; place < kMaxHeldDecimals; ++place) {
    fraction = 10 * fraction + (place < places.size() ? static_cast<unsigned>(places[place] - '0') : 0);
  }
  return Length(integer_part, fraction);
}

}  // namespace fg

#include "tables/octal_rules.h"

#include <algorithm>

#include "base/error.h"

namespace fg {

uint64_t Octal::most_taken() const {
  uint64_t place = kMostPlaces;
  while (place > 0 && digits[place] == 0) --place;
  return place;
}

bool Octal::is_valid() const {
  return (digits[0] == 0 || digits[0] == 4) && *std::max_element(digits.begin(), digits.end()) < 8;
}

std::string Octal::code() const {
  std::string text = concat(digits[0], '.');
  for (size_t place = 1; place <= std::max<uint64_t>(1, most_taken()); ++place) append(text, digits[place]);
  return text;
}

Octal parse_octal(std::string_view code) {
  const auto refuse = [code](const auto&... why) {
    fail(Fault::usage, quote(code), " is not an octal code: ", why...);
  };
  const size_t point = code.find('.');
  if (point == std::string_view::npos || code == ".") refuse("it needs a point and digits, as in 0.77");
  const std::string_view before = code.substr(0, point);
  const std::string_view after = code.substr(point + 1);
  if (!before.empty() && before != "0" && before != "4") refuse("only 0 or 4 may stand before the point");
  if (after.find_first_not_of("01234567") != std::string_view::npos) refuse("its digits go from 0 to 7");
  if (after.size() > Octal::kMostPlaces) refuse("it has more than ", Octal::kMostPlaces, " places");

  Octal rules;
  rules.digits[0] = before == "4" ? 4 : 0;
  std::transform(after.begin(), after.end(), &rules.digits[1], [](char digit) { return digit - '0'; });
  return rules;
}

// G(n + p) = G(n) must hold for e <= n < 2e + p + t. The theorem needs e >= 1: with e = 0 it would "prove"
// false periods for 0.4 and 4.0, because an empty heap cannot be one of the two parts of a split.
uint64_t heap_to_prove(const Octal& rules, Repetition repetition) {
  return 2 * std::max<uint64_t>(repetition.start, 1) + 2 * repetition.period + rules.most_taken() - 1;
}

}  // namespace fg

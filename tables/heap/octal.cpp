#include "tables/heap/octal.h"

#include "base/error.h"

namespace fg {

std::optional<HeapRules> parse_octal(std::string_view name) {
  if (name.empty() || name.find_first_not_of("0123456789.") != std::string_view::npos) return std::nullopt;
  const auto refuse = [name](const auto&... why) {
    fail(Fault::usage, quote(name), " is not an octal code: ", why...);
  };
  const size_t point = name.find('.');
  if (point == std::string_view::npos || name == ".") refuse("it needs a point and digits, as in 0.77");
  const std::string_view before = name.substr(0, point);
  const std::string_view after = name.substr(point + 1);
  if (!before.empty() && before != "0" && before != "4") refuse("only 0 or 4 may stand before the point");
  if (after.find_first_not_of("01234567") != std::string_view::npos) refuse("its digits go from 0 to 7");
  if (after.size() > kMostOctalPlaces) refuse("it has more than ", kMostOctalPlaces, " places");

  HeapRules rules;
  for (uint32_t place = 0; const char digit : concat(before.empty() ? "0" : before, after)) {
    if (digit != '0') rules.takes.push_back({place, static_cast<uint8_t>(digit - '0')});
    ++place;
  }
  return rules;
}

std::optional<std::string> spell_octal(const HeapRules& rules) {
  if (rules.unequal_parts || rules.most_taken() > kMostOctalPlaces) return std::nullopt;
  std::string digits(std::max<uint64_t>(1, rules.most_taken()) + 1, '0');
  for (const Take take : rules.takes) digits[take.counters] = static_cast<char>('0' + take.digit);
  return concat(digits[0], '.', digits.substr(1));
}

}  // namespace fg

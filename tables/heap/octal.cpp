#include "tables/heap/octal.h"

#include <array>

#include "base/error.h"
#include "tables/heap/names.h"

namespace fg {

namespace {

// Books print a code with a raised dot, and mark an endless one with an ellipsis, a dot or a bar above a
// digit, brackets, or a star.
constexpr std::array<std::string_view, 4> kRaisedDots = {"\u00b7", "\u22c5", "\u2219", "\u2022"};
constexpr std::array<std::string_view, 8> kEndlessMarks = {"..", "\u2026", "\u0307", "\u0305",
                                                           "(",  "[",      "{",      "*"};

}  // namespace

std::optional<HeapRules> parse_octal(std::string_view name) {
  const auto refuse = [name](const auto&... why) {
    fail(Fault::usage, quote(name), " is not an octal code: ", why...);
  };
  std::string code(name);
  for (const std::string_view dot : kRaisedDots) {
    if (const size_t at = code.find(dot); at != std::string::npos) {
      code = concat(code.substr(0, at), '.', code.substr(at + dot.size()));
    }
  }
  const size_t point = std::min(code.find_first_not_of("0123456789"), code.size());
  if (code.empty() || (point != code.size() && code[point] != '.')) return std::nullopt;
  const std::string before = code.substr(0, point);
  const std::string after = code.substr(std::min(point + 1, code.size()));
  if (!after.empty() &&
      std::ranges::any_of(kEndlessMarks, [&](auto mark) { return after.find(mark) != std::string::npos; })) {
    fail_endless(name);
  }
  if (after.find_first_not_of("0123456789.") != std::string::npos) return std::nullopt;
  if (code == "." || (point == code.size() && code != "4")) refuse("it needs a point and digits, as in 0.77");
  if (!before.empty() && before != "0" && before != "4") refuse("only 0 or 4 may stand before the point");
  if (after.find_first_not_of("01234567") != std::string_view::npos) refuse("its digits go from 0 to 7");
  if (after.size() > kMaxOctalPlaces) refuse("it has more than ", kMaxOctalPlaces, " places");

  HeapRules rules;
  for (uint32_t place = 0; const char digit : concat(before.empty() ? "0" : before, after)) {
    if (digit != '0') rules.takes.push_back({place, static_cast<uint8_t>(digit - '0')});
    ++place;
  }
  return rules;
}

std::optional<std::string> spell_octal(const HeapRules& rules) {
  if (rules.unequal_parts || rules.max_take() > kMaxOctalPlaces) return std::nullopt;
  std::string digits(std::max<uint64_t>(1, rules.max_take()) + 1, '0');
  for (const Take take : rules.takes) digits[take.counters] = static_cast<char>('0' + take.digit);
  return concat(digits[0], '.', digits.substr(1));
}

}  // namespace fg

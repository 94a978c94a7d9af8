// Octal codes. Digit k of a code says what may be left after taking k; digit 0 stands before the point.
#pragma once

#include <string>
#include <string_view>

#include "tables/heap/rules.h"

namespace fg {

constexpr size_t kMaxOctalPlaces = 39;

/// Nothing if the name is not meant as a code. A usage error if it is a wrong one.
std::optional<HeapRules> parse_octal(std::string_view name);

/// The shortest code with a digit on both sides of the point, if the rules have one.
std::optional<std::string> spell_octal(const HeapRules& rules);

}  // namespace fg

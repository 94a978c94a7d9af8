// Subtraction games, such as subtract:1-10,64. A move takes one of these numbers from a heap.
#pragma once

#include <string>
#include <string_view>

#include "tables/heap/rules.h"

namespace fg {

/// Nothing if the name is not meant as one. A usage error if it is a wrong one.
std::optional<HeapRules> parse_subtraction(std::string_view name);

/// The moves in rising order, with three or more in a row as a range, if the rules are such a game's.
std::optional<std::string> spell_subtraction(const HeapRules& rules);

}  // namespace fg

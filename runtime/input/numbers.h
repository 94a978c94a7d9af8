// Words as numbers. A bad_input error gives the cause.
#pragma once

#include <string_view>

#include "runtime/heap/length.h"
#include "tables/heap/names.h"

namespace fg {

/// An integer from `min` to `max`. `what` names it in a message: "the number of games".
uint64_t parse_integer(std::string_view word, uint64_t min, uint64_t max, std::string_view what);

/// A length up to 10^18, which may be a decimal if lengths are real.
Length parse_length(std::string_view word, Lengths lengths, size_t max_places = kMaxDecimals);

}  // namespace fg

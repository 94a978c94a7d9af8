// Words as numbers. A bad_input error gives the cause.
#pragma once

#include <string_view>

#include "runtime/games/length.h"
#include "tables/twofour_rules.h"

namespace fg {

/// A whole number from `least` to `most`. `what` names it in a message: "the number of games".
uint64_t parse_whole(std::string_view word, uint64_t least, uint64_t most, std::string_view what);

/// A pile of 0 to 4 balls. A two is the mover's.
Pile parse_pile(std::string_view word);

/// A length up to 10^18, which may be a decimal if lengths are real.
Length parse_length(std::string_view word, bool real_lengths);

}  // namespace fg

// Words as numbers. A bad_input error gives the cause.
#pragma once

#include <string_view>

#include "runtime/games/length.h"

namespace fg {

/// A whole number from `least` to `most`. `what` names it in a message: "the number of games".
uint64_t parse_whole(std::string_view word, uint64_t least, uint64_t most, std::string_view what);

/// The balls in a pile.
inline uint64_t parse_balls(std::string_view word) { return parse_whole(word, 0, 4, "a pile"); }

/// A length up to 10^18, which may be a decimal if lengths are real.
Length parse_length(std::string_view word, bool real_lengths);

}  // namespace fg

// Which TwoFour states the openings lead to, a whole row at a time.
#pragma once

#include <cstdint>

namespace fg {

/// Of the states with exactly so many piles.
uint64_t count_reachable(int64_t piles);

}  // namespace fg

// The limits on a batch of games.
#pragma once

#include <cstdint>

#include "tables/twofour/rules.h"

namespace fg {

struct Range {
  uint64_t min, max;
};

struct Limits {
  Range piles, twofour_games;
  Range heap_games, lengths;  // the lengths in one game
  uint64_t total_length;      // of one game
};

/// Those that the two contests set.
constexpr Limits kContestLimits = {.piles = {3, 30},
                                   .twofour_games = {1, 1000},
                                   .heap_games = {1, 449},
                                   .lengths = {1, 7},
                                   .total_length = 250};

constexpr Range kAnyCount = {0, 1'000'000'000'000'000'000};

/// Those of `solve`.
constexpr Limits kWidestLimits = {.piles = {1, kMaxPiles},
                                  .twofour_games = kAnyCount,
                                  .heap_games = kAnyCount,
                                  .lengths = kAnyCount,
                                  .total_length = UINT64_MAX};

}  // namespace fg

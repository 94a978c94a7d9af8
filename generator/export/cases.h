// Test input in the contests' formats.
#pragma once

#include <cstdint>
#include <optional>

#include "base/output.h"

namespace fg {

/// Every choice of five heaps would be seventy million games.
constexpr uint64_t kMaxHeapsForAll = 4;

/// The same seed gives the same games on every machine.
struct RandomGames {
  uint64_t games, seed;
};

/// Every opening, with its piles in order. Or random ones with shuffled piles, dealt like cards: none comes
/// again until all have come.
void write_twofour_cases(int64_t piles, std::optional<RandomGames> random, Output& out);

/// Every choice of so many lengths within the contest's total. Or random games of up to so many.
void write_heap_cases(uint64_t heaps, std::optional<RandomGames> random, Output& out);

}  // namespace fg

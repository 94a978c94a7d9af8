// The limits that the two contests put on their input.
#pragma once

#include <cstdint>

namespace fg::contest {

constexpr int64_t kFewestPiles = 3;
constexpr int64_t kMostPiles = 30;
constexpr uint64_t kMostTwoFourGames = 1000;

constexpr uint64_t kMostLoggingGames = 449;
constexpr uint64_t kMostLogs = 7;
constexpr uint64_t kMostTotalLength = 250;

}  // namespace fg::contest

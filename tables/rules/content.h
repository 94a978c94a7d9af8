// The content of a table of a user's own game. A state's rank is its place among the stored states, in order
// of their keys; so in a table of the entire box it is the key itself.
//
//   values     for each rank, its value less the smallest value, in 1, 2, 4 or 8 bytes
//
// A table of the reachable states goes on with their keys, in pages of 4096:
//
//   gaps       for each state but the first of its page, its key less the key before, less 1, in LEB128
//   directory  for each page, its first key (8 bytes), and where its gaps start among the gaps (8)
#pragma once

#include <algorithm>
#include <bit>

#include "tables/rules/box.h"
#include "tables/rules/value.h"

namespace fg {

/// The most states of a table. It keeps every offset and block number in range.
constexpr uint64_t kMaxTableStates = uint64_t{1} << 40;

constexpr uint64_t kPageStates = 4096;
constexpr uint64_t kDirectoryEntryBytes = 16;

// LEB128: seven bits a byte, the lowest first, with the top bit set in every byte but the last.
constexpr unsigned kGapBits = 7;
constexpr uint8_t kGapContinues = 1 << kGapBits;
constexpr uint64_t kMaxBytesInGap = 9;

/// Which states are stored.
enum class StateLayout : uint8_t { box, reachable };

struct RulesContent {
  ValueKind kind;
  Box box;
  StateLayout layout = StateLayout::box;
  uint64_t states = 0;
  uint64_t gap_bytes = 0;
  Value smallest = 0, largest = 0;
  uint64_t wins = 0, losses = 0;  // by outcome_of()
  uint64_t rules_checksum = 0;    // of the rules' text and definitions; 0 if they had no text

  uint64_t ties() const { return states - wins - losses; }
  /// Of outcomes, the largest distance; nothing if all are ties.
  std::optional<int64_t> longest() const {
    if (wins + losses == 0) return std::nullopt;
    return std::max(distance_of(smallest), distance_of(largest));
  }

  uint64_t value_bytes() const {
    const uint64_t spread = static_cast<uint64_t>(largest) - static_cast<uint64_t>(smallest);
    return std::bit_ceil((static_cast<uint64_t>(std::bit_width(spread)) + 7) / 8);
  }
  uint64_t pages() const { return layout == StateLayout::box ? 0 : (states - 1) / kPageStates + 1; }
  uint64_t gaps_offset() const { return states * value_bytes(); }
  uint64_t directory_offset() const { return gaps_offset() + gap_bytes; }
  uint64_t bytes() const { return directory_offset() + pages() * kDirectoryEntryBytes; }
};

}  // namespace fg

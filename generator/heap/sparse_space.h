// The sparse space of an octal game.
//
// Under a bit mask, a value is *common* if it has an odd number of the mask's bits, and *rare* otherwise. Two
// common values xor to a rare one, so a split has a common value only if one of its parts is rare. That holds
// for every mask: a good one only makes the rare heaps few.
#pragma once

#include <span>
#include <vector>

#include "tables/octal_rules.h"

namespace fg {

inline bool is_common(unsigned value, unsigned mask) { return __builtin_parity(value & mask) != 0; }

/// The mask that leaves the fewest heaps rare, given how many heaps have each value (a power of two of them).
/// If none leaves few enough to pay, it is 0: then no value is common, and the rare heaps need not be listed.
unsigned choose_mask(std::span<const uint64_t> heaps_with_value);

struct RareHeap {
  uint32_t heap, value;
};

struct SparseSpace {
  unsigned mask = 0;
  std::vector<RareHeap> rare;  // in order, without the empty heap

  void add(uint64_t heap, Grundy value) {
    if (mask != 0 && heap != 0 && !is_common(value, mask))
      rare.push_back({static_cast<uint32_t>(heap), value});
  }
};

SparseSpace sparse_space(std::span<const Grundy> values, unsigned mask);

}  // namespace fg

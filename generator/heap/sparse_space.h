// The sparse space of an octal game.
//
// Under a bit mask, a value is *common* if it has an odd number of the mask's bits, and *rare* otherwise. Two
// common values xor to a rare one, so a split has a common value only if one of its parts is rare. That holds
// for every mask: a good one only makes the rare heaps few.
#pragma once

#include <span>
#include <vector>

#include "tables/heap/rules.h"

namespace fg {

inline bool is_common(unsigned value, unsigned mask) { return __builtin_parity(value & mask) != 0; }

struct ListedHeap {
  uint32_t heap, value;
};

/// A mask, and a list of heaps: all the rare ones, and as samples the first few with each other value. Splits
/// with a sampled part have far more varied values than as many splits in a row, where a few values crowd out
/// the rest.
class ListedHeaps {
 public:
  unsigned mask() const { return mask_; }
  /// In order, and without the empty heap.
  const std::vector<ListedHeap>& listed() const { return listed_; }

  /// Takes in the values that it has not seen yet. Now and then it looks for a better mask.
  void update(std::span<const Grundy> values);

 private:
  void add(Grundy value);

  unsigned mask_ = 0;  // with 0 no value is common, so the rare heaps need not be listed
  std::vector<ListedHeap> listed_;
  std::vector<uint32_t> heaps_with_value_;
  uint64_t heaps_ = 0, next_review_ = 0;
};

}  // namespace fg

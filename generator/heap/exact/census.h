// Counting the heaps by value, to choose a mask and to list the heaps that the solver pairs with all others.
#pragma once

#include <span>

#include "generator/heap/exact/mask.h"
#include "generator/heap/moves.h"
#include "tables/heap/period.h"

namespace fg {

struct ListedHeap {
  uint32_t heap, value;
};

/// Heaps that are not solved yet, but whose values a proved period gives: those before `end`.
struct Forecast {
  Period period = {};
  uint64_t end = 0;
};

class Census {
 public:
  explicit Census(Mask mask = {}) : mask_(mask) {}

  const Mask& mask() const { return mask_; }

  /// The rare heaps, and as *samples* the first few heaps with each common value: in order, and without heap
  /// 0. Splits with a sampled part have far more varied values than as many consecutive splits.
  const std::vector<ListedHeap>& listed() const { return listed_; }

  /// The count includes heap 0, if that is rare. Both are 0 without a mask.
  uint64_t rare_heaps() const { return rare_heaps_; }
  uint64_t last_rare_heap() const { return last_rare_heap_; }

  /// Counts the values that it has not seen yet. While new heaps are all common, the call may be put off.
  void update(std::span<const Grundy> values) {
    while (heaps_ < values.size()) add(values[heaps_]);
  }

  /// Changes to the mask that leaves the fewest of these heaps rare, or to none if even those are too many.
  void review(const Moves& moves, std::span<const Grundy> values, Forecast forecast);

 private:
  void add(Grundy value);

  Mask mask_;
  std::vector<ListedHeap> listed_;
  std::vector<uint32_t> heaps_with_;  // by 2 * value + the heap's parity
  uint64_t heaps_ = 0, rare_heaps_ = 0, last_rare_heap_ = 0;
};

/// The mask with these bits, or nothing if the game's takes do not let the parity count.
std::optional<Mask> mask_for(const Moves& moves, unsigned bits, bool counts_parity);

}  // namespace fg

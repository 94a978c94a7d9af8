// A heap's value from its moves, one heap at a time, by code that shares nothing with the solver.
//
// A mask only saves time here. Whichever it is, the rare heaps are listed from the values themselves, and two
// common heaps xor to a rare value.
#pragma once

#include <array>

#include "base/vectors.h"
#include "tables/content.h"

namespace fg {

/// With the mask 0, every value is rare, and no heap is listed.
struct RareHeaps {
  unsigned mask = 0;
  std::optional<uint64_t> take = {};  // one that splits, if the heap's parity counts
  std::vector<uint64_t> heaps = {};   // without the empty one

  bool is_common(unsigned value, uint64_t heap) const {
    return (__builtin_parity(value & mask) != 0) != (take && (heap + *take) % 2 != 0);
  }
  uint64_t last() const { return heaps.empty() ? 0 : heaps.back(); }
};

/// Those among the values, under the content's mask or else the best one. No value may reach the ceiling.
RareHeaps find_rare_heaps(const HeapContent& content, std::span<const Grundy> values, unsigned ceiling,
                          const std::string& name);

/// A *quick* move is any but a split into two common heaps. `values` starts at heap 0, and holds the smaller
/// part of every split that is tried. The other parts are read through `next`: next[-k] is the value of the
/// heap that is k smaller. All calls must see the same sequence.
class PlainSolver {
 public:
  PlainSolver(const HeapRules& rules, std::span<const Grundy> values, const RareHeaps& rare, unsigned ceiling,
              Isa isa);

  /// The largest smaller part that a heap has needed, or else the last rare heap.
  uint64_t depth() const { return depth_; }

  /// The least common value that no quick move has, or the ceiling. With the mask 0, the least of any value.
  unsigned least_common_non_option(uint64_t heap, const Grundy* next);

  /// The least value that no quick move has, nor any split with a smaller part up to `max_part`. Once that
  /// candidate is common, the splits that are left, all of two common parts, cannot have it.
  unsigned mex(uint64_t heap, const Grundy* next, uint64_t max_part = UINT64_MAX);

 private:
  // The heap is kept negated, which saves the innermost loop two of its six instructions.
  struct Part {
    ptrdiff_t minus_heap;
    size_t value;

    uint64_t heap() const { return static_cast<uint64_t>(-minus_heap); }
  };

  // The values of the splits of `size` counters that have one of the marked parts.
  struct SplitValues {
    uint64_t size = 0;
    std::vector<uint8_t> seen;
  };

  void mark_options(uint64_t heap, const Grundy* next);
  const SplitValues& split_values(Remainder rest, const Grundy* next);
  unsigned next_unseen(unsigned value) const;
  bool block_has(unsigned value, uint64_t last_part, const Grundy* next) const;
  bool find_split(unsigned value, const Grundy* next, uint64_t max_part);

  const HeapRules& rules_;
  std::span<const Grundy> values_;
  const RareHeaps& rare_;
  unsigned ceiling_;
  Isa isa_;
  std::vector<Part> marked_parts_;     // rising: the rare heaps, and a sample of the others
  std::array<SplitValues, 8> recent_;  // by size, as other takes leave the same from the next heaps
  std::vector<uint8_t> seen_;          // by value, for the current heap
  std::vector<Remainder> rests_;       // those of the current heap that can be split, the largest first
  uint64_t depth_;
};

}  // namespace fg

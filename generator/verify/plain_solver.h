// A heap's value from its moves, one heap at a time, by code that shares nothing with the solver.
//
// A mask only saves time here. Whichever it is, the rare heaps are listed from the values themselves, and two
// common heaps xor to a rare value.
#pragma once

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
/// part of every split that is tried. The other parts are read through `next`: next[-k] is the value of heap
/// - k.
class PlainSolver {
 public:
  PlainSolver(const HeapRules& rules, std::span<const Grundy> values, const RareHeaps& rare, unsigned ceiling)
      : rules_(rules),
        values_(values),
        rare_(rare),
        ceiling_(ceiling),
        seen_(ceiling + 1),
        depth_(rare.last()) {}

  /// The largest smaller part that a common heap has needed, or else the last rare heap.
  uint64_t depth() const { return depth_; }

  /// The least common value that no quick move has, or the ceiling. With the mask 0, the least of any value.
  unsigned least_common_non_option(uint64_t heap, const Grundy* next) {
    mark_quick_options(heap, next);
    unsigned value = 0;
    while (value < ceiling_ && (seen_[value] != 0 || (rare_.mask != 0 && !rare_.is_common(value, heap)))) {
      ++value;
    }
    return value;
  }

  /// The least value that no quick move has, nor any split with a smaller part up to `max_part`. Once that
  /// candidate is common, the splits that are left, all of two common parts, cannot have it.
  unsigned mex(uint64_t heap, const Grundy* next, uint64_t max_part = UINT64_MAX) {
    mark_quick_options(heap, next);
    const uint64_t parts = rests_.empty() ? 0 : std::min(max_part, rests_.front().splits);
    uint8_t* seen = seen_.data();
    unsigned mex = 0;
    for (uint64_t last = 0;;) {
      while (seen[mex] != 0) ++mex;
      if (last >= parts || rare_.is_common(mex, heap)) return mex;
      const uint64_t first = last + 1;
      const bool depth_may_grow = rare_.mask != 0 && heap > rare_.last() && last + kSplitsAtOnce > depth_;
      last = std::min(parts, last + (depth_may_grow ? 1 : kSplitsAtOnce));
      if (depth_may_grow) depth_ = std::max(depth_, last);
      for (const Remainder rest : rests_) {
        const Grundy* values = values_.data();
        for (uint64_t part = first; part <= std::min(last, rest.splits); ++part) {
          seen[values[part] ^ *(next - rest.take - part)] = 1;
        }
      }
    }
  }

 private:
  static constexpr uint64_t kSplitsAtOnce = 16;

  void mark_quick_options(uint64_t heap, const Grundy* next) {
    uint8_t* seen = seen_.data();
    const Grundy* values = values_.data();
    std::fill_n(seen, ceiling_, 0);
    rests_.clear();
    for (const Take take : rules_.takes) {
      if (take.counters > heap) break;
      const Remainder rest = rules_.remainder(heap, take);
      if (rest.may_stay_unsplit) seen[rest.size == 0 ? 0 : *(next - rest.take)] = 1;
      if (rest.splits != 0) rests_.push_back(rest);
    }
    for (const Remainder rest : rests_) {
      for (const uint64_t part : rare_.heaps) {
        if (part >= rest.size) break;
        if (std::min(part, rest.size - part) <= rest.splits) {
          seen[values[part] ^ *(next - rest.take - part)] = 1;
        }
      }
    }
  }

  const HeapRules& rules_;
  std::span<const Grundy> values_;
  const RareHeaps& rare_;
  unsigned ceiling_;
  std::vector<uint8_t> seen_;
  std::vector<Remainder> rests_;
  uint64_t depth_;
};

}  // namespace fg

// A heap game's rules, sorted for the solver's loops.
#pragma once

#include "tables/heap/rules.h"

namespace fg {

struct Moves {
  explicit Moves(const HeapRules& game) : rules(game), max_take(game.max_take()) {
    for (const Take take : rules.takes) {
      if (take.may_leave(0)) leaving_none.push_back(take.counters);
      if (take.may_leave(1)) leaving_one.push_back(take.counters);
      if (take.may_leave(2)) leaving_two.push_back(take.counters);
    }
  }

  bool may_split() const { return !leaving_two.empty(); }
  bool may_take_all(uint64_t heap) const {
    return std::binary_search(leaving_none.begin(), leaving_none.end(), heap);
  }

  /// The largest that the smaller part of a split can be.
  uint64_t max_part(uint64_t heap, uint64_t take) const {
    const uint64_t unused = take + (rules.unequal_parts ? 1 : 0);
    return heap > unused ? (heap - unused) / 2 : 0;
  }

  HeapRules rules;
  uint64_t max_take;
  std::vector<uint32_t> leaving_none, leaving_one, leaving_two;  // takes, in rising order
};

}  // namespace fg

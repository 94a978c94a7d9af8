// Solving a heap game, as far as a period or a largest heap.
#pragma once

#include "generator/job.h"
#include "tables/content.h"

namespace fg {

/// A table holds the values of at least these heaps if it may, so that a contest's lengths need no folding.
constexpr uint64_t kMinLongestHeap = 250;

struct SolvedHeaps {
  HeapContent content;
  std::vector<Grundy> values;  // of the stored heaps
};

/// Stops early once it has proved a period. It reports progress on this thread, every few milliseconds.
SolvedHeaps solve_heaps(const HeapRules& rules, uint64_t longest_heap, const Job& job);

}  // namespace fg

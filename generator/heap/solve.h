// Solving a heap game, as far as a period or a largest heap.
#pragma once

#include <vector>

#include "generator/job.h"
#include "tables/content.h"

namespace fg {

/// A table holds the values of at least these heaps if it may, so that a contest's lengths need no folding.
constexpr uint64_t kLeastLongestHeap = 250;

struct SolvedHeaps {
  HeapContent content;
  std::vector<Grundy> values;  // of the stored heaps
};

/// Where values are kept between runs.
struct SavedValues {
  /// The values that are known from this heap on, if any.
  std::function<std::vector<Grundy>(uint64_t heap)> load = [](uint64_t) { return std::vector<Grundy>(); };
  /// Takes all the values so far, after each step of kLongestStep heaps at most.
  std::function<void(std::span<const Grundy> values, bool is_last)> save = [](std::span<const Grundy>, bool) {
  };
};

/// Stops early once it has proved a period.
SolvedHeaps solve_heaps(const HeapRules& rules, uint64_t longest_heap, const Job& job,
                        const SavedValues& saved = {});

}  // namespace fg

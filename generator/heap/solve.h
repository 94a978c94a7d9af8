// Solving a heap game, as far as a period or a largest heap.
#pragma once

#include <vector>

#include "generator/job.h"
#include "tables/content.h"

namespace fg {

/// A table holds the values of at least these heaps if it may, so that a contest's lengths need no folding.
constexpr uint64_t kMinLongestHeap = 250;

struct SolvedHeaps {
  HeapContent content;
  std::vector<Grundy> values;  // of the stored heaps
};

/// How a run takes over from earlier ones, and hands on to later ones.
struct Relay {
  /// Some of the values that are known from this heap on, if any are.
  std::function<std::vector<Grundy>(uint64_t heap)> load = [](uint64_t) { return std::vector<Grundy>(); };
  /// Takes all the values so far, after each step.
  std::function<void(std::span<const Grundy> values, bool is_last)> save = [](auto, bool) {};
  /// Whether to end the table here, unless more values are known.
  std::function<bool()> is_time_up = [] { return false; };
  /// The table that the values are known from, whose depth then need not be measured again.
  const HeapContent* earlier = nullptr;
};

/// Stops early once it has proved a period. The job's progress is called on this thread, every few
/// milliseconds.
SolvedHeaps solve_heaps(const HeapRules& rules, uint64_t longest_heap, const Job& job,
                        const Relay& relay = {});

}  // namespace fg

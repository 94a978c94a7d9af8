// The one driver of a search, for both `build` and `period`: its memory, its time limit, and when it saves.
#pragma once

#include "generator/heap/period/search.h"

namespace fg {

/// The values that a search to `last_heap` holds, given this many bytes; and the bytes that those take.
constexpr uint64_t capacity_for(uint64_t last_heap, uint64_t memory = UINT64_MAX) {
  return std::min({memory / kSolverBytesPerHeap, last_heap + 1, kLongestTableHeap + 1});
}
constexpr uint64_t memory_for_heaps(uint64_t capacity) { return capacity * kSolverBytesPerHeap; }

struct RunHooks {
  /// Values that an earlier run solved, from this heap on, or none. They stay valid until the next call.
  std::function<std::span<const Grundy>(uint64_t heap)> known = [](uint64_t) { return std::span<Grundy>(); };
  /// Called after each step. `is_due` is true at most twice a second, and after the last step.
  std::function<void(bool is_due)> save = [](bool) {};
  /// The share of the time limit that has passed.
  std::function<double()> time_used = [] { return 0.0; };
};

struct RunResult : SearchResult {
  /// The failure of the last save, if any. The caller throws it once the result is safe.
  std::exception_ptr save_error = {};
};

/// Runs the search until it is over or the time is up, and finishes it. So that repeated short runs get
/// further, at least half of the time limit goes to new heaps, however long it takes to reach them.
RunResult run(PeriodSearch& search, const RunHooks& hooks = {});

/// The table of a finished search to `longest_heap`, which has forgotten nothing.
SolvedHeaps take_table(PeriodSearch& search, HeapContent content, uint64_t longest_heap);

}  // namespace fg

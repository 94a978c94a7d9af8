// Solving a heap game until its period is proved, or a limit is reached.
//
// What it finds depends on the rules and the last heap alone. The mask is reviewed, and the values searched
// for a period, at fixed *stages*. Between them a watch may find the period sooner, but only while no heap is
// rare, and then neither the mask nor the depth can change any more.
#pragma once

#include <chrono>

#include "generator/heap/bookmark.h"
#include "generator/heap/period.h"
#include "generator/heap/solve.h"

namespace fg {

class PeriodSearch {
 public:
  /// With a capacity of no more than `last_heap` values, it forgets the middle ones when it runs out of room.
  PeriodSearch(const HeapRules& rules, uint64_t last_heap, size_t capacity, const Job& job,
               Tuning tuning = {});

  /// Carries on from a sound bookmark that is not whole, and within the last heap. It must come first.
  void resume(const Bookmark& bookmark);

  /// Small if the solver could forget the middle now.
  Bookmark bookmark() const;

  /// Whether it has a proof, has reached the last heap, or is stuck.
  bool is_over() const { return proof_ || stuck_ || solver_.size() == end_; }

  /// Whether the next heap needs more values than there is room for, or one that is forgotten.
  bool is_stuck() const { return stuck_; }

  /// Works for a few milliseconds, mostly. If the next values are known, it takes some of those instead.
  void advance(std::span<const Grundy> known = {});

  /// Spares measuring the depth of the heaps before `end` again, if the figures turn out to be the same.
  void trust(const SparseSpace& sparse, uint64_t end) { trusted_ = {sparse, end}; }

  /// Ends the search where it is. The content reaches to the last heap that the proof needs, or without one,
  /// to the last that is certain.
  HeapContent finish();

  const HeapSolver& solver() const { return solver_; }
  std::vector<Grundy> take_values() { return solver_.take_values(); }

 private:
  void tick();
  size_t window() const;
  bool has_window() const;
  bool fits_window(Period period) const;
  void use_trusted_depth();
  void measure_to(uint64_t end);
  void make_room();
  void follow_values();
  void end_stage();
  void search_values();
  void weigh_candidate();

  const Job& job_;
  uint64_t end_, stage_end_ = kMinLongestHeap + 1;
  HeapSolver solver_;
  uint64_t rare_heaps_ = 0;  // when the watch or the candidate began
  std::optional<PeriodWatch> watch_;
  std::optional<Period> candidate_;  // the period, unless another heap turns out to be rare
  std::optional<Proof> proof_;
  bool stuck_ = false;
  std::optional<std::pair<SparseSpace, uint64_t>> trusted_;
  std::chrono::steady_clock::time_point next_tick_;
};

}  // namespace fg

// The Grundy values of an octal game, from heap 0 upwards.
#pragma once

#include <limits>
#include <memory>
#include <span>

#include "generator/heap/crew.h"
#include "generator/heap/mex_search.h"
#include "generator/job.h"

namespace fg {

class HeapSolver {
 public:
  /// There is room for heaps up to `longest_heap`, but memory is touched only as they are solved.
  HeapSolver(const HeapRules& rules, uint64_t longest_heap, const Job& job,
             Grundy widest_value = std::numeric_limits<Grundy>::max());

  std::span<const Grundy> values() const { return solved_.values; }
  /// The same values, from the largest heap down.
  std::span<const Grundy> reversed() const { return {solved_.mirror + 1 - values().size(), values().size()}; }

  /// Solves until there are so many values. Fails at a value above the widest.
  void solve_until(uint64_t count);

  std::vector<Grundy> take_values() { return std::move(solved_.values); }

  /// Takes the next heap's value as known.
  void append(Grundy value);

 private:
  void finish_batch(uint64_t size);

  uint64_t threads_;
  Grundy widest_value_;
  std::unique_ptr<Grundy[]> reversed_;
  KnownHeaps solved_;
  std::vector<MexSearch> searches_;
  Crew crew_;  // last, so that its threads end first
};

}  // namespace fg

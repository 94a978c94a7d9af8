// The parallel retrograde analysis of TwoFour. No move changes the number of piles, so each is one task.
#pragma once

#include "generator/job.h"

namespace fg {

/// The states with exactly this many piles, whose content lies from `offset` to `end` in the table's.
struct PilesTask {
  int64_t piles;
  uint64_t offset, end;
  Isa isa;

  /// Solves them, and hands over their content layer by layer.
  void solve(const std::function<void(std::string_view)>& take_layer) const;
};

/// Gives each task to `store`, on the job's threads. That solves it, unless it has it already.
void solve_twofour(int64_t max_piles, const Job& job, const std::function<void(const PilesTask&)>& store);

}  // namespace fg

// Solving forgotten heaps again, to find where a period starts.
#pragma once

#include "generator/heap/heap_solver.h"
#include "generator/heap/period.h"
#include "generator/heap/period_watch.h"

namespace fg {

/// The least preperiod that goes with a recurrence which the watch has just found among the solver's heaps.
uint64_t replay_to_preperiod(const HeapSolver& solver, std::span<const Snapshot> snapshots,
                             Recurrence recurrence, Isa isa, const Tick& tick);

}  // namespace fg

// Solving forgotten heaps again, to find where a period starts.
#pragma once

#include "base/error.h"
#include "generator/heap/exact/unsplit.h"
#include "generator/heap/period/bookmark.h"
#include "generator/heap/period/proofs.h"

namespace fg {

/// The values from a snapshot on. These heaps were validated once, so their guesses are right.
class Replay {
 public:
  static constexpr size_t kStepHeaps = size_t{1} << 14;

  Replay(const HeapSolver& solver, const Snapshot& start, Isa isa, const Heartbeat& heartbeat)
      : moves_(solver.moves()), heartbeat_(heartbeat), window_(start.values.size()), latest_(start) {
    if (!moves_.may_split()) return;
    guesser_.emplace(moves_, solver.census(), solver.shape(), isa, start.end,
                     latest_.values.data() + window_);
  }

  const Grundy* read(uint64_t first, size_t count) {
    assert(first >= latest_.first());
    while (latest_.end < first + count) {
      std::vector<Grundy>& values = latest_.values;
      const uint64_t unneeded = std::min(first, latest_.end - window_) - latest_.first();
      if (unneeded > window_) values.erase(values.begin(), values.begin() + static_cast<ptrdiff_t>(unneeded));
      extend(static_cast<size_t>(
          std::min<uint64_t>(first + count - latest_.end, guesser_ ? kStepHeaps : unsplit_step(moves_))));
      heartbeat_();
    }
    return &latest_.values[first - latest_.first()];
  }

 private:
  void extend(size_t count) {
    latest_.values.resize(latest_.values.size() + count);
    const std::span<Grundy> next = std::span(latest_.values).last(count);
    if (!guesser_) {
      solve_unsplit(moves_, latest_.end, next);
    } else if (guesser_->guess(next.data(), count) != count) {
      fail(Fault::damaged_table, "the values that were saved before heap ", latest_.end, " are wrong");
    }
    latest_.end += count;
  }

  const Moves& moves_;
  const Heartbeat& heartbeat_;
  size_t window_;
  Snapshot latest_;
  std::optional<Guesser> guesser_;
};

/// A recurrence's period, and its least preperiod. The snapshot before the one that recurred did not, so the
/// last heap with G(n + p) != G(n) is in it or after it.
inline Period replay_period(const HeapSolver& solver, std::span<const Snapshot> snapshots,
                            Recurrence recurrence, Isa isa, const Heartbeat& heartbeat) {
  const auto opening = solver.history().first().first(snapshots.front().values.size());
  const Snapshot origin{opening.size(), {opening.begin(), opening.end()}};
  const Snapshot& start = recurrence.snapshot == 0 ? origin : snapshots[recurrence.snapshot - 1];
  const Snapshot* later_start = &origin;
  for (const Snapshot& snapshot : snapshots) {
    if (snapshot.first() <= start.first() + recurrence.period) later_start = &snapshot;
  }
  Replay earlier(solver, start, isa, heartbeat);
  Replay later(solver, *later_start, isa, heartbeat);
  uint64_t preperiod = start.first();
  const uint64_t end = snapshots[recurrence.snapshot].first();
  for (uint64_t first = start.first(); first < end; first += Replay::kStepHeaps) {
    const auto count = static_cast<size_t>(std::min<uint64_t>(end - first, Replay::kStepHeaps));
    const std::span<const Grundy> values(earlier.read(first, count), count);
    const auto later_end = std::make_reverse_iterator(later.read(first + recurrence.period, count) + count);
    const auto exception = std::mismatch(values.rbegin(), values.rend(), later_end).first;
    if (exception != values.rend()) preperiod = first + static_cast<uint64_t>(values.rend() - exception);
  }
  return {.preperiod = preperiod, .length = recurrence.period};
}

}  // namespace fg

// Solving forgotten heaps again, to find where a period starts, or to count their values.
#pragma once

#include "base/error.h"
#include "generator/heap/exact/unsplit.h"
#include "generator/heap/period/bookmark.h"
#include "generator/heap/period/proofs.h"

namespace fg {

/// The values from a heap on, solved again from the last snapshot that starts by then, or else from the first
/// values. These heaps were validated once, so their guesses are right.
class HeapReplay {
 public:
  static constexpr size_t kStepHeaps = size_t{1} << 14;

  HeapReplay(const HeapSolver& solver, std::span<const Snapshot> snapshots, uint64_t heap, Isa isa,
             const Heartbeat& heartbeat)
      : moves_(solver.moves()),
        heartbeat_(heartbeat),
        window_(CycleDetector::snapshot_size(solver.census().last_rare_heap() + moves_.max_take)) {
    const auto later = std::ranges::upper_bound(snapshots, heap, {}, &Snapshot::first);
    const auto opening = solver.history().first().first(window_);
    latest_ = later == snapshots.begin() ? Snapshot{window_, {opening.begin(), opening.end()}} : later[-1];
    if (!moves_.may_split()) return;
    guesser_.emplace(moves_, solver.census(), solver.shape(), isa, latest_.end,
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
  const uint64_t start = recurrence.snapshot == 0 ? 0 : snapshots[recurrence.snapshot - 1].first();
  HeapReplay earlier(solver, snapshots, start, isa, heartbeat);
  HeapReplay later(solver, snapshots, start + recurrence.period, isa, heartbeat);
  uint64_t preperiod = start;
  const uint64_t end = snapshots[recurrence.snapshot].first();
  for (uint64_t first = start; first < end; first += HeapReplay::kStepHeaps) {
    const auto count = static_cast<size_t>(std::min<uint64_t>(end - first, HeapReplay::kStepHeaps));
    const std::span<const Grundy> values(earlier.read(first, count), count);
    const auto later_end = std::make_reverse_iterator(later.read(first + recurrence.period, count) + count);
    const auto exception = std::mismatch(values.rbegin(), values.rend(), later_end).first;
    if (exception != values.rend()) preperiod = first + static_cast<uint64_t>(values.rend() - exception);
  }
  return {.preperiod = preperiod, .length = recurrence.period};
}

/// Makes the counts those of the heaps before `end`, by adding heaps or taking them off.
inline void recount(ValueCounts& counts, uint64_t end, const HeapSolver& solver,
                    std::span<const Snapshot> snapshots, Isa isa, const Heartbeat& heartbeat) {
  assert(std::max(end, counts.heaps) <= solver.size());
  const uint64_t change = end > counts.heaps ? 1 : UINT64_MAX;  // the latter adds -1
  const auto [from, to] = std::minmax({std::exchange(counts.heaps, end), end});
  std::optional<HeapReplay> replay;
  for (uint64_t heap = from; heap < to; heap += HeapReplay::kStepHeaps) {
    const auto count = static_cast<size_t>(std::min<uint64_t>(to - heap, HeapReplay::kStepHeaps));
    const bool is_recent = heap >= solver.history().first_recent();
    if (!is_recent && !replay) replay.emplace(solver, snapshots, heap, isa, heartbeat);
    const std::span values(is_recent ? solver.history().at(heap) : replay.value().read(heap, count), count);
    counts.by_value.resize(std::max<size_t>(counts.by_value.size(), std::ranges::max(values) + 1U));
    for (const Grundy value : values) counts.by_value[value] += change;
  }
  while (!counts.by_value.empty() && counts.by_value.back() == 0) counts.by_value.pop_back();
}

}  // namespace fg

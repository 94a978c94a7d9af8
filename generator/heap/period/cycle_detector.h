// Cycle detection: finding a period as the values go by, without keeping them.
//
// While no heap is rare, a window of the latest values decides all that follow. The detector keeps a few
// evenly spaced windows as *snapshots*, and compares each new window with all of them by a rolling hash. The
// first snapshot to recur gives the period, and the preperiod ends between that one and the one before.
#pragma once

#include <unordered_map>

#include "generator/heap/history.h"

namespace fg {

struct Snapshot {
  uint64_t end = 0;  // the heap after its values
  std::vector<Grundy> values;

  uint64_t first() const { return end - values.size(); }
};

struct Recurrence {
  size_t snapshot;
  uint64_t period;
};

class CycleDetector {
 public:
  /// For a window of this many values: the size of a snapshot, and how many recent values scan() reads.
  static size_t snapshot_size(size_t window) { return (window / kStride + 2) * kStride - 1; }
  static size_t values_needed(size_t window) { return snapshot_size(window) + 2 * kStride; }

  /// Starts when there are `heaps` heaps, with any snapshots from before.
  CycleDetector(size_t window, uint64_t heaps, std::span<const Snapshot> snapshots = {});

  /// Looks at the heaps before `heaps` that it has not seen.
  std::optional<Recurrence> scan(const History& history, uint64_t heaps);

  /// If any window has recurred by heap n, a snapshot does by n plus this. It grows as snapshots are dropped.
  uint64_t max_delay() const {
    return (snapshots_.empty() ? next_ : snapshots_.front().end) + spacing_ + size_ + 3 * kStride;
  }

  const std::vector<Snapshot>& snapshots() const { return snapshots_; }

 private:
  // The hash advances 16 values at a time, and reads the first 4. So each snapshot is entered at 16 offsets.
  static constexpr size_t kStride = 16;

  struct Entry {
    size_t snapshot, offset;
  };

  uint64_t hash_before(const Grundy* end) const;
  void enter(size_t snapshot);
  void enter_all();
  void take_snapshot(const History& history);
  std::optional<Recurrence> confirm(const History& history, uint64_t hash) const;

  size_t size_, hashed_;  // the values in a snapshot, and in a hash
  uint64_t power_ = 1;    // the weight of the word that leaves the hash
  uint64_t next_;         // the end of the next window to look at
  uint64_t spacing_;
  std::vector<Snapshot> snapshots_;
  std::unordered_multimap<uint64_t, Entry> entries_;
  std::vector<uint64_t> filter_;  // a Bloom filter of the entries, which spares nearly all look-ups
};

}  // namespace fg

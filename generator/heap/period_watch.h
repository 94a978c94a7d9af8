// Noticing a period as the values go by, without keeping them.
//
// While no heap is rare, a window of the latest values decides all that follow. The watch keeps a few evenly
// spaced windows, and compares each new one with all of them by a rolling hash. The first to come round again
// gives the period, and the preperiod ends between that one and the one before.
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

class PeriodWatch {
 public:
  /// The values in a snapshot, if so many decide those that follow.
  static size_t snapshot_size(size_t window) { return (window / kStride + 2) * kStride - 1; }

  /// Starts when there are so many heaps, more than kStride beyond the size of a snapshot.
  PeriodWatch(size_t window, uint64_t heaps, std::vector<Snapshot> snapshots = {});

  /// Looks at the heaps that it has not seen, up to so many.
  std::optional<Recurrence> watch(const History& history, uint64_t heaps);

  const std::vector<Snapshot>& snapshots() const { return snapshots_; }

  /// The hash moves so many values at a time, and takes in one word of them. So each snapshot is entered at
  /// as many offsets.
  static constexpr size_t kStride = 16;

 private:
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
  std::vector<uint64_t> filter_;  // a bit for each entry, which spares nearly all look-ups
};

}  // namespace fg

// All that a search for a period needs to carry on.
#pragma once

#include <numeric>

#include "generator/heap/period/cycle_detector.h"
#include "generator/heap/solver.h"

namespace fg {

constexpr uint64_t kMaxSearchHeap = uint64_t{1} << 62;

/// How many of the first `heaps` heaps have each value.
struct ValueCounts {
  uint64_t heaps = 0;
  std::vector<uint64_t> by_value = {};
};

/// It does not own its values, which may fill most of the memory.
struct Bookmark {
  uint64_t heaps = 0;
  std::span<const Grundy> first = {};  // from heap 0 on; if that is all, the rest is unused

  std::span<const Grundy> latest = {};  // as many again
  Grundy mask = 0;
  bool counts_parity = false;
  uint64_t depth = 0;
  LargestValue largest = {};
  std::span<const Snapshot> snapshots = {};
  std::optional<Period> candidate = {};
  ValueCounts counts = {};  // as far as any run has counted

  bool is_complete() const { return first.size() == heaps; }
};

/// Whether its fields fit each other and the rules, so that a search can safely carry on from it.
inline bool is_sound(const Bookmark& bookmark, const HeapRules& rules) {
  if (bookmark.is_complete()) return true;
  const size_t kept = bookmark.first.size();
  if (bookmark.latest.size() != kept || bookmark.heaps <= 2 * kept || bookmark.heaps > kMaxSearchHeap + 1) {
    return false;
  }

  const Moves moves(rules);
  const auto mask = mask_for(moves, bookmark.mask, bookmark.counts_parity);
  if (moves.may_split() ? !mask || mask->bits == 0 : bookmark.mask != 0 || bookmark.depth != 0) return false;
  if (mask && SetShape(mask->ranks_to(bookmark.largest.value)).planes > kMaxPlanes) return false;
  Census census(mask.value_or(Mask{}));
  census.update(bookmark.first);
  if (bookmark.depth < census.last_rare_heap() || bookmark.depth >= kept ||
      bookmark.depth + moves.max_take > kept) {
    return false;
  }
  const size_t window = census.last_rare_heap() + moves.max_take;
  const size_t snapshot_size = CycleDetector::snapshot_size(window);
  if (CycleDetector::values_needed(window) > kept) return false;

  const auto fit = [&](std::span<const Grundy> values) {
    return std::all_of(values.begin(), values.end(),
                       [&](Grundy value) { return value <= bookmark.largest.value; });
  };
  uint64_t previous_end = snapshot_size - 1;
  for (const Snapshot& snapshot : bookmark.snapshots) {
    if (snapshot.end <= previous_end || snapshot.end > bookmark.heaps) return false;
    if (snapshot.values.size() != snapshot_size || !fit(snapshot.values)) return false;
    previous_end = snapshot.end;
  }
  const auto& [counted, counts] = bookmark.counts;
  if (counted > bookmark.heaps || std::accumulate(counts.begin(), counts.end(), uint64_t{0}) != counted) {
    return false;
  }
  const Period period = bookmark.candidate.value_or(Period{.length = 1});
  return fit(bookmark.first) && fit(bookmark.latest) && period.length != 0 &&
         period.length < bookmark.heaps && period.preperiod < bookmark.heaps - period.length;
}

}  // namespace fg

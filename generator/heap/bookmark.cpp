#include "generator/heap/bookmark.h"

namespace fg {

bool is_sound(const Bookmark& bookmark, const HeapRules& rules) {
  if (bookmark.is_whole()) return true;
  const size_t kept = bookmark.first.size();
  if (bookmark.latest.size() != kept || bookmark.heaps <= 2 * kept || bookmark.heaps > kLongestSearch + 1) {
    return false;
  }

  const Moves moves(rules);
  const auto mask = mask_for(moves, bookmark.mask, bookmark.counts_parity);
  if (moves.may_split() ? !mask || mask->bits == 0 : bookmark.mask != 0 || bookmark.depth != 0) return false;
  if (mask && SetShape(mask->ranks_to(bookmark.largest.value)).planes > kMaxPlanes) return false;
  Census census(mask.value_or(Mask{}));
  census.update(bookmark.first);
  if (bookmark.depth < census.last_rare_heap() || bookmark.depth >= kept ||
      bookmark.depth + moves.most_taken >= kept) {
    return false;
  }
  const size_t snapshot_size = PeriodWatch::snapshot_size(census.last_rare_heap() + moves.most_taken);
  if (snapshot_size + 2 * PeriodWatch::kStride > kept) return false;

  const auto fit = [&](const std::vector<Grundy>& values) {
    return std::all_of(values.begin(), values.end(),
                       [&](Grundy value) { return value <= bookmark.largest.value; });
  };
  uint64_t previous_end = snapshot_size - 1;
  for (const Snapshot& snapshot : bookmark.snapshots) {
    if (snapshot.end <= previous_end || snapshot.end > bookmark.heaps) return false;
    if (snapshot.values.size() != snapshot_size || !fit(snapshot.values)) return false;
    previous_end = snapshot.end;
  }
  const Period period = bookmark.candidate.value_or(Period{.length = 1});
  return fit(bookmark.first) && fit(bookmark.latest) && period.length != 0 &&
         period.length < bookmark.heaps && period.preperiod < bookmark.heaps - period.length;
}

}  // namespace fg

// All that a search for a period needs to carry on.
#pragma once

#include "generator/heap/heap_solver.h"
#include "generator/heap/period_watch.h"
#include "tables/heap/period.h"

namespace fg {

/// The largest heap that a search may go to.
constexpr uint64_t kLongestSearch = uint64_t{1} << 62;

struct Bookmark {
  uint64_t heaps = 0;
  std::vector<Grundy> first = {};  // the values from heap 0 on; if that is all of them, the rest is unused

  std::vector<Grundy> latest = {};  // as many again
  Grundy mask = 0;
  bool counts_parity = false;
  uint64_t depth = 0;
  LargestValue largest = {};
  std::vector<Snapshot> snapshots = {};
  std::optional<Period> candidate = {};

  bool is_whole() const { return first.size() == heaps; }
};

/// Whether its parts fit each other and the rules, so that a search can safely carry on from it.
bool is_sound(const Bookmark& bookmark, const HeapRules& rules);

}  // namespace fg

#include "runtime/games/heap_position.h"

#include <algorithm>

#include "base/error.h"
#include "tables/octal_rules.h"

namespace fg {

void HeapPosition::add(const Length& length, uint64_t copies) {
  if (copies == 0) return;
  if (copies > kLongestHeap - heaps) fail(Fault::bad_input, "a position has at most 10^18 lengths");
  lengths.try_emplace(length, Copies{heaps + 1, 0}).first->second.count += copies;
  heaps += copies;
  if (lengths.size() > kMostLengths) {
    fail(Fault::bad_input, "a position has at most ", kMostLengths,
         " different lengths; 'solve' has no limit");
  }
}

std::vector<const HeapPosition::Entry*> HeapPosition::in_order() const {
  std::vector<const Entry*> entries;
  entries.reserve(lengths.size());
  for (const Entry& entry : lengths) entries.push_back(&entry);
  std::ranges::sort(entries, {}, [](const Entry* entry) { return entry->second.first; });
  return entries;
}

std::string describe(const HeapMove& move, bool real_lengths) {
  const std::string heap = concat(move.heap, " (", move.length.text(), ')');
  std::string pieces = move.pieces.empty() ? "nothing" : move.pieces[0].text();
  if (move.pieces.size() == 2) pieces += " and " + move.pieces[1].text();
  if (real_lengths) return concat("cut log ", heap, " into ", pieces);
  if (move.take == 0) return concat("split heap ", heap, " into ", pieces);
  return concat("take ", move.take, " from heap ", heap, ", leaving ", pieces);
}

}  // namespace fg

#include "runtime/heap/oracle.h"

#include <algorithm>

#include "base/text.h"

namespace fg {

uint64_t HeapOracle::fold(uint64_t heap) const {
  if (!content_.proof) fail_past_table(heap);
  return content_.proof->period.fold(heap);
}

void HeapOracle::fail_past_table(uint64_t heap) const {
  // Past the largest table, only a period can help.
  const uint64_t further = std::clamp(2 * content_.longest_heap, kDefaultTableHeap, kLongestTableHeap);
  fail_too_small(table_, concat("length ", heap), content_.longest_heap, "period",
                 heap <= kLongestTableHeap ? heap : further);
}

}  // namespace fg

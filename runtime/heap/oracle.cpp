#include "runtime/heap/oracle.h"

#include <algorithm>

#include "base/text.h"

namespace fg {

uint64_t HeapOracle::fold(uint64_t heap) const {
  if (!content_.proof) fail_past_table(heap);
  return content_.proof->period.fold(heap);
}

void HeapOracle::read_packed(uint64_t heap, std::span<uint8_t> into) const {
  const uint64_t width = content_.value_bytes();
  while (!into.empty()) {
    const uint64_t place = heap < content_.stored_heaps ? heap : fold(heap);
    const auto stored =
        static_cast<size_t>(std::min<uint64_t>(into.size(), (content_.stored_heaps - place) * width));
    const size_t size = table_.bytes().read_some(place * width, into.first(stored));
    heap += size / width;
    into = into.subspan(size);
  }
}

void HeapOracle::fail_past_table(uint64_t heap) const {
  // Past the largest table, only a period can help.
  const uint64_t further = std::clamp(2 * content_.longest_heap, kDefaultTableHeap, kLongestTableHeap);
  fail_too_small(table_, concat("length ", heap), content_.longest_heap, "period",
                 heap <= kLongestTableHeap ? heap : further);
}

}  // namespace fg

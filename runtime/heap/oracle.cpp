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

// Two periods are read, so that an odd one shows each of its values at both parities.
std::vector<uint64_t> HeapOracle::find_last_heaps() const {
  const auto [preperiod, period] = content_.proof.value().period;
  const uint64_t width = content_.value_bytes();
  std::vector<uint64_t> last(size_t{2} << 8 * width);
  std::vector<uint8_t> bytes(size_t{1} << kBlockShift);
  for (uint64_t heap = 0; heap < preperiod + 2 * period;) {
    read_packed(heap, bytes);
    for (size_t at = 0; at < bytes.size(); at += width, ++heap) {
      last[2 * (width == 1 ? bytes[at] : bytes[at] + (size_t{bytes[at + 1]} << 8)) + heap % 2] = heap;
    }
  }
  std::ranges::replace_if(
      last, [first = std::max<uint64_t>(preperiod, 1)](uint64_t heap) { return heap >= first; },
      kLongestHeap);
  return last;
}

const std::vector<uint64_t>& HeapOracle::last_heaps() const {
  const std::scoped_lock lock(last_heaps_->mutex);
  if (last_heaps_->heaps.empty()) last_heaps_->heaps = find_last_heaps();
  return last_heaps_->heaps;
}

void HeapOracle::fail_past_table(uint64_t heap) const {
  // Past the largest table, only a period can help.
  const uint64_t further = std::clamp(2 * content_.longest_heap, kDefaultTableHeap, kLongestTableHeap);
  fail_too_small(table_, concat("length ", heap), content_.longest_heap, "period",
                 heap <= kLongestTableHeap ? heap : further);
}

}  // namespace fg

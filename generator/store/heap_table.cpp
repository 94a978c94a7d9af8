#include "generator/store/heap_table.h"

namespace fg {

NewTable heap_table(const SolvedHeaps& solved, uint32_t format, int threads) {
  HeapContent content = solved.content;
  if (format == 1) {
    content.stored_heaps = content.longest_heap + 1;
    content.sparse.reset();
    if (content.proof && heap_to_prove(content.rules, content.proof->period) > content.longest_heap) {
      content.proof.reset();
    }
  }
  const auto block = [&solved, end = content.stored_heaps](uint64_t index) {
    const uint64_t block_heaps = (uint64_t{1} << kBlockShift) / solved.content.value_bytes();
    uint64_t heap = index * block_heaps;
    std::vector<Grundy> values(std::min(block_heaps, end - heap));
    for (Grundy& value : values) {
      value = solved.values[heap < solved.values.size() ? heap : solved.content.period().value().fold(heap)];
      ++heap;
    }
    return pack_values(values, solved.content.value_bytes());
  };
  return {.header = {.content = std::move(content), .format = format}, .block = block, .threads = threads};
}

}  // namespace fg

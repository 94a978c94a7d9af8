#include "generator/heap/solve.h"

#include "generator/heap/period_search.h"

namespace fg {
namespace {

void run(PeriodSearch& search, const Relay& relay) {
  std::vector<Grundy> known;
  uint64_t first_known = 0;
  while (!search.is_over()) {
    const uint64_t heap = search.solver().size();
    if (heap >= first_known + known.size()) {
      known = relay.load(heap);
      first_known = heap;
    }
    if (known.empty() && heap != 0 && relay.is_time_up()) break;
    search.advance(std::span(known).subspan(static_cast<size_t>(heap - first_known)));
    relay.save(search.solver().values(), false);
  }
  relay.save(search.solver().values(), true);
}

}  // namespace

SolvedHeaps solve_heaps(const HeapRules& rules, uint64_t longest_heap, const Job& job, const Relay& relay) {
  PeriodSearch search(rules, longest_heap, static_cast<size_t>(longest_heap + 1), job);
  if (relay.earlier != nullptr && relay.earlier->sparse) {
    search.trust(*relay.earlier->sparse, relay.earlier->longest_heap + 1);
  }
  run(search, relay);
  HeapContent content = search.finish();
  if (const auto period = content.period()) {
    // Whichever proof came first, a table reaches as far as Guy and Smith's would need.
    content.longest_heap = std::min(longest_heap, std::max(heap_to_prove(rules, *period), kMinLongestHeap));
    content.stored_heaps =
        std::max(period->preperiod + period->length, std::min(content.longest_heap, kMinLongestHeap) + 1);
  }
  std::vector<Grundy> values = search.take_values();
  values.resize(static_cast<size_t>(content.stored_heaps));
  return {.content = std::move(content), .values = std::move(values)};
}

}  // namespace fg

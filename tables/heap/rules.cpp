#include "tables/heap/rules.h"

namespace fg {
namespace {

auto first_take_from(const std::vector<Take>& takes, uint64_t counters) {
  return std::partition_point(takes.begin(), takes.end(),
                              [=](Take take) { return take.counters < counters; });
}

}  // namespace

bool HeapRules::allows(uint64_t heap, const HeapOption& option) const {
  const auto take = first_take_from(takes, option.take);
  if (take == takes.end() || take->counters > heap) return false;
  const Remainder rest = remainder(heap, *take);
  if (option.smaller == 0) return rest.may_stay_unsplit && option == rest.unsplit();
  return option.smaller <= rest.splits && option == rest.split(option.smaller);
}

std::optional<HeapOption> HeapRules::next_option(uint64_t heap,
                                                 const std::optional<HeapOption>& previous) const {
  auto take = first_take_from(takes, previous ? previous->take : 0);
  if (previous) {
    const Remainder rest = remainder(heap, *take++);
    const uint64_t smaller = previous->smaller == 0 ? rest.splits : previous->smaller - 1;
    if (smaller != 0) return rest.split(smaller);
  }
  for (; take != takes.end() && take->counters <= heap; ++take) {
    const Remainder rest = remainder(heap, *take);
    if (rest.may_stay_unsplit) return rest.unsplit();
    if (rest.splits != 0) return rest.split(rest.splits);
  }
  return std::nullopt;
}

}  // namespace fg

#include "runtime/heap/split_search.h"

namespace fg {

// Where both parts are past the preperiod, the xor repeats with the period, so one period of those and the
// parts below the preperiod are all there is to try.
std::optional<uint64_t> find_split(const HeapOracle& oracle, const Remainder& rest, Grundy target) {
  const auto [preperiod, period] = oracle.content().period().value_or(Period{rest.size, 0});
  uint64_t part = rest.splits;
  for (uint64_t tried = 1; part > 0; ++tried) {
    if ((oracle.grundy(part) ^ oracle.grundy(rest.size - part)) == target) return part;
    part = tried == period ? std::min(part - 1, preperiod) : part - 1;
  }
  return std::nullopt;
}

}  // namespace fg

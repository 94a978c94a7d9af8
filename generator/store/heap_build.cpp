#include <chrono>

#include "base/bytes.h"
#include "generator/heap/solve.h"
#include "generator/store/build.h"

namespace fg {
namespace {

using Clock = std::chrono::steady_clock;

// Part k of a checkpoint holds values from heap k * kPartHeaps on, two bytes each, as its head. The last part
// is saved again as it grows.
constexpr uint64_t kPartHeaps = uint64_t{1} << 18;
constexpr auto kSaveInterval = std::chrono::milliseconds(500);

SavedValues values_in(const Checkpoint& checkpoint) {
  const auto load = [&checkpoint](uint64_t heap) {
    std::vector<Grundy> values;
    if (heap % kPartHeaps != 0) return values;
    const auto saved = checkpoint.load(heap / kPartHeaps, [](const Part& part) {
      return !part.head.empty() && part.head.size() % 2 == 0 && part.head.size() <= 2 * kPartHeaps;
    });
    for (size_t at = 0; saved && at < saved->head.size(); at += 2)
      values.push_back(load_little<Grundy>(&saved->head[at]));
    return values;
  };
  const auto save = [&checkpoint, due = Clock::now() + kSaveInterval](std::span<const Grundy> values,
                                                                      bool is_last) mutable {
    if (!is_last && values.size() % kPartHeaps != 0 && Clock::now() < due) return;
    const uint64_t number = (values.size() - 1) / kPartHeaps;
    checkpoint.save(number, {pack_values(values.subspan(number * kPartHeaps), sizeof(Grundy))});
    due = Clock::now() + kSaveInterval;
  };
  return {load, save};
}

}  // namespace

SolvedHeaps build_heaps(const HeapRules& rules, uint64_t longest_heap, const Job& job,
                        const Checkpoint* checkpoint) {
  return solve_heaps(rules, longest_heap, job,
                     checkpoint != nullptr ? values_in(*checkpoint) : SavedValues());
}

// The values, their mirror, and the compressed blocks.
uint64_t memory_for_heaps(uint64_t longest_heap) { return 3 * sizeof(Grundy) * longest_heap; }

}  // namespace fg

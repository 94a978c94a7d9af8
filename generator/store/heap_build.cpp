#include "generator/store/build.h"
#include "generator/store/heap_parts.h"
#include "runtime/heap/oracle.h"

namespace fg {
namespace {

constexpr Seconds kSaveInterval{0.5};

// As far as the end of a checkpoint's part, so that the next part is read in its turn.
std::vector<Grundy> values_from(const HeapOracle& oracle, uint64_t heap) {
  const uint64_t part_end = (heap / ValueParts::kPartHeaps + 1) * ValueParts::kPartHeaps;
  std::vector<Grundy> values;
  for (; heap < part_end && heap <= oracle.content().longest_heap; ++heap) {
    values.push_back(oracle.grundy(heap));
  }
  return values;
}

}  // namespace

SolvedHeaps build_heaps(const HeapRules& rules, uint64_t longest_heap, const Job& job,
                        const Checkpoint* checkpoint, const Table* earlier, const Deadline& deadline) {
  std::optional<ValueParts> parts;
  if (checkpoint != nullptr) parts.emplace(*checkpoint);
  std::optional<HeapOracle> oracle;
  if (earlier != nullptr) oracle.emplace(*earlier);

  const auto load = [&](uint64_t heap) {
    std::vector<Grundy> values = parts ? parts->load(heap) : std::vector<Grundy>();
    return values.empty() && oracle ? values_from(*oracle, heap) : values;
  };
  Deadline next_save(kSaveInterval);
  const auto save = [&](std::span<const Grundy> values, bool is_last) {
    if (!parts) return;
    const bool is_due = is_last || next_save.has_passed();
    parts->save(values, is_due);
    if (is_due) next_save = Deadline(kSaveInterval);
  };
  return solve_heaps(rules, longest_heap, job,
                     {.load = load,
                      .save = save,
                      .is_time_up = [&] { return deadline.has_passed(); },
                      .earlier = oracle ? &oracle->content() : nullptr});
}

uint64_t memory_for_heaps(uint64_t longest_heap) { return kSolverBytesPerHeap * longest_heap; }

}  // namespace fg

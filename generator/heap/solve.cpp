#include "generator/heap/solve.h"

#include "generator/heap/heap_solver.h"
#include "generator/heap/period.h"

namespace fg {
namespace {

constexpr uint64_t kLongestStep = 4096;

std::optional<Period> solve(HeapSolver& solver, const HeapRules& rules, uint64_t count, const Job& job,
                            const SavedValues& saved) {
  std::optional<Period> period;
  uint64_t next_proof = kLeastLongestHeap + 1;
  for (bool done = false; !done;) {
    const std::vector<Grundy> restored = saved.load(solver.values().size());
    for (size_t i = 0; i < restored.size() && solver.values().size() < count; ++i) solver.append(restored[i]);
    if (restored.empty()) {
      const uint64_t step_end = (solver.values().size() / kLongestStep + 1) * kLongestStep;
      solver.solve_until(std::min({count, next_proof, step_end}));
    }
    const uint64_t known = solver.values().size();
    if (known >= std::min(next_proof, count)) {
      period = prove_period(rules, solver.reversed());
      next_proof = known + known / 8;
    }
    done = period || known == count;
    if (restored.empty()) saved.save(solver.values(), done);
    job.progress(static_cast<double>(known) / static_cast<double>(count));
  }
  return period;
}

}  // namespace

SolvedHeaps solve_heaps(const HeapRules& rules, uint64_t longest_heap, const Job& job,
                        const SavedValues& saved) {
  HeapSolver solver(rules, longest_heap, job);
  const auto period = solve(solver, rules, longest_heap + 1, job, saved);
  // The table ends where the proof does, wherever the solver happened to look for it.
  if (period)
    longest_heap = std::min(longest_heap, std::max(heap_to_prove(rules, *period), kLeastLongestHeap));
  SolvedHeaps solved{.content = {.rules = rules, .longest_heap = longest_heap},
                     .values = solver.take_values()};
  if (period) {
    solved.content.proof = {*period};
    solved.content.stored_heaps =
        std::max(period->preperiod + period->length, std::min(longest_heap, kLeastLongestHeap) + 1);
  }
  solved.values.resize(solved.content.stored_heaps);
  const auto largest = std::ranges::max_element(solved.values);
  solved.content.largest_value = *largest;
  solved.content.largest_value_heap = static_cast<uint64_t>(largest - solved.values.begin());
  return solved;
}

}  // namespace fg

// Heaps are solved in batches. Nearly all of a heap's moves leave only heaps from before the batch, so the
// threads search those at once; then one thread goes through the batch in order and adds the moves into the
// batch itself.
#include "generator/heap/heap_solver.h"

#include <algorithm>
#include <bit>

#include "base/error.h"
#include "generator/parallel.h"

namespace fg {
namespace {

// A larger batch has fewer meetings of the threads, but more searches that one thread must take up again.
constexpr uint64_t kBatchPerThread = 16;
constexpr uint64_t kLargestBatch = 128;
// Below this, heaps are solved faster than threads can meet.
constexpr uint64_t kFirstSharedHeap = 4096;

}  // namespace

HeapSolver::HeapSolver(const Octal& rules, uint64_t longest_heap, const Job& job, Grundy widest_value)
    : threads_(job.threads),
      widest_value_(widest_value),
      reversed_(std::make_unique_for_overwrite<Grundy[]>(longest_heap + 1)),
      solved_{{}, {}, rules, job.isa, {}, &reversed_[longest_heap], 1, 0, {}},
      heaps_with_value_(solved_.ceiling),
      searches_(kLargestBatch) {
  solved_.values.reserve(longest_heap + 1);
  for (uint64_t take = 0; take <= rules.most_taken(); ++take) {
    if (rules.may_leave(take, 1)) solved_.takes_leaving_one.push_back(take);
    if (rules.may_leave(take, 2)) solved_.takes_leaving_two.push_back(take);
  }
}

void HeapSolver::append(Grundy value) {
  solved_.mirror[-std::ssize(solved_.values)] = value;
  solved_.values.push_back(value);
  if (value >= solved_.ceiling) {
    solved_.ceiling = std::bit_ceil(value + 1U);
    heaps_with_value_.resize(solved_.ceiling);
  }
  ++heaps_with_value_[value];
}

// Brings the sparse space up to date, and now and then looks for a better mask.
void HeapSolver::settle() {
  for (; solved_.settled < values().size(); ++solved_.settled) {
    solved_.space.add(solved_.settled, values()[solved_.settled]);
  }
  if (solved_.settled < next_review_) return;
  next_review_ = solved_.settled + solved_.settled / 16 + 16;
  const unsigned mask = choose_mask(heaps_with_value_);
  if (mask != solved_.space.mask) solved_.space = sparse_space(values(), mask);
}

void HeapSolver::solve_batch(uint64_t size, int threads) {
  parallel_for(size, threads, [this](uint64_t i) { searches_[i].start(solved_, solved_.settled + i); });
  for (uint64_t i = 0; i < size; ++i) {
    const unsigned value = searches_[i].finish(solved_);
    if (value > widest_value_) {
      fail(Fault::bad_input, "heap ", values().size(), " has the value ", value,
           ", but a table holds none above ", widest_value_, "; use --max ", values().size() - 1);
    }
    append(static_cast<Grundy>(value));
  }
}

void HeapSolver::solve_until(uint64_t count) {
  while (values().size() < count) {
    settle();
    const bool shared = solved_.settled >= kFirstSharedHeap && !solved_.takes_leaving_two.empty();
    const int threads = shared ? threads_ : 1;
    const uint64_t size = threads == 1 ? 1 : kBatchPerThread * static_cast<uint64_t>(threads);
    solve_batch(std::min({size, kLargestBatch, count - solved_.settled}), threads);
  }
}

}  // namespace fg

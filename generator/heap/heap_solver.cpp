// Heaps are solved in batches. Nearly all of a heap's moves leave only heaps from before the batch, so the
// threads search those at once; then one thread goes through the batch in order and adds the moves into the
// batch itself.
#include "generator/heap/heap_solver.h"

#include <algorithm>
#include <bit>

#include "base/error.h"

namespace fg {
namespace {

constexpr uint64_t kLanes = MexSearch::kLanes;
// A larger batch has fewer meetings of the threads, but more late moves, which one thread must add.
constexpr uint64_t kSearchesPerThread = 4;
constexpr uint64_t kMostSearches = 32;
// Below this, heaps are solved faster than threads can meet.
constexpr uint64_t kFirstSharedHeap = 4096;

}  // namespace

HeapSolver::HeapSolver(const HeapRules& rules, uint64_t longest_heap, const Job& job, Grundy widest_value)
    : threads_(static_cast<uint64_t>(job.threads)),
      widest_value_(widest_value),
      reversed_(std::make_unique_for_overwrite<Grundy[]>(longest_heap + 1)),
      solved_{.rules = rules, .isa = job.isa, .mirror = &reversed_[longest_heap]},
      searches_(kMostSearches),
      crew_([this](uint64_t i) { searches_[i].start(solved_, solved_.settled + i * kLanes); }) {
  solved_.values.reserve(longest_heap + 1);
  for (const Take take : rules.takes) {
    if (take.may_leave(1)) solved_.takes_leaving_one.push_back(take.counters);
    if (take.may_leave(2)) solved_.takes_leaving_two.push_back(take.counters);
  }
}

void HeapSolver::append(Grundy value) {
  solved_.mirror[-std::ssize(solved_.values)] = value;
  solved_.values.push_back(value);
  solved_.ceiling = std::max(solved_.ceiling, std::bit_ceil(value + 1U));
}

void HeapSolver::finish_batch(uint64_t size) {
  for (uint64_t i = 0; i < size; ++i) {
    const unsigned value = searches_[i / kLanes].finish(solved_, i % kLanes);
    if (value > widest_value_) {
      fail(Fault::bad_input, "heap ", values().size(), " has the value ", value,
           ", but a table holds none above ", widest_value_, "; use --max ", values().size() - 1);
    }
    append(static_cast<Grundy>(value));
  }
}

void HeapSolver::solve_until(uint64_t count) {
  const bool shared = threads_ > 1 && count > kFirstSharedHeap && !solved_.takes_leaving_two.empty();
  const uint64_t most_searches = shared ? std::min(kMostSearches, kSearchesPerThread * threads_) : 1;
  crew_.hire(std::min(threads_, most_searches) - 1);
  while (values().size() < count) {
    solved_.settled = values().size();
    solved_.space.update(values());
    const uint64_t size = std::min(most_searches * kLanes, count - solved_.settled);
    const uint64_t searches = (size + kLanes - 1) / kLanes;
    for (uint64_t i = 0; i < searches; ++i) searches_[i].make_room(solved_);
    crew_.run_round(searches);
    finish_batch(size);
  }
}

}  // namespace fg

#include "generator/verify.h"

#include <algorithm>
#include <bit>

#include "base/error.h"
#include "base/threads.h"
#include "generator/heap/period.h"
#include "generator/heap/sparse_space.h"
#include "runtime/games/heap_oracle.h"

namespace fg {
namespace {

// The least value that no move from the heap has. Once that candidate is common, the splits that are left,
// all of two common parts, cannot have it.
unsigned plain_mex(const Octal& rules, std::span<const Grundy> values, const SparseSpace& space,
                   uint64_t heap, std::vector<uint8_t>& seen) {
  std::ranges::fill(seen, 0);
  std::vector<uint64_t> totals;
  for (uint64_t take = 0, most = std::min(heap, rules.most_taken()); take <= most; ++take) {
    const uint64_t rest = heap - take;
    if (rules.may_leave(take, rest == 0 ? 0 : 1)) seen[rest == 0 ? 0 : values[rest]] = 1;
    if (rules.may_leave(take, 2)) totals.push_back(rest);
  }
  for (const uint64_t total : totals) {
    for (const auto [part, value] : space.listed()) {
      if (part >= total) break;
      seen[value ^ values[total - part]] = 1;
    }
  }
  unsigned mex = 0;
  const auto is_settled = [&] {
    while (seen[mex] != 0) ++mex;
    return is_common(mex, space.mask());
  };
  constexpr uint64_t kSplitsAtOnce = 64;
  for (uint64_t first = 1; !is_settled() && first <= heap / 2; first += kSplitsAtOnce) {
    for (const uint64_t total : totals) {
      const uint64_t end = std::min(first + kSplitsAtOnce, total / 2 + 1);
      for (uint64_t part = first; part < end; ++part) seen[values[part] ^ values[total - part]] = 1;
    }
  }
  return mex;
}

void check_values(const Table& table, std::span<const Grundy> values, Grundy largest, const Job& job) {
  SparseSpace space;
  space.update(values);

  constexpr uint64_t kTaskHeaps = 1024;
  const uint64_t tasks = (values.size() + kTaskHeaps - 1) / kTaskHeaps;
  std::atomic<uint64_t> done = 0;
  parallel_for(tasks, job.threads, [&](uint64_t task) {
    std::vector<uint8_t> seen(std::bit_ceil(largest + 1U) + 1);
    for (uint64_t heap = task * kTaskHeaps; heap < std::min(values.size(), (task + 1) * kTaskHeaps); ++heap) {
      const unsigned mex = plain_mex(*table.header().rules, values, space, heap, seen);
      if (mex == values[heap]) continue;
      fail(Fault::bad_input, table.image().name(), " is wrong: it gives heap ", heap, " the value ",
           values[heap], ", but its moves give ", mex);
    }
    job.progress(static_cast<double>(++done) / static_cast<double>(tasks));
  });
}

}  // namespace

std::string verify_heaps(const Table& table, const Job& job) {
  const Header& header = table.header();
  const HeapOracle oracle(table, false);
  std::vector<Grundy> values(header.states());
  for (uint64_t heap = 0; heap < values.size(); ++heap) values[heap] = oracle.grundy(heap);

  const auto largest = std::ranges::max_element(values);
  check_values(table, values, *largest, job);
  if (*largest != header.largest_value ||
      static_cast<uint64_t>(largest - values.begin()) != header.largest_value_heap) {
    fail(Fault::bad_input, table.image().name(), " is wrong: its header misstates the largest value");
  }
  std::ranges::reverse(values);
  const auto proved = prove_period(*header.rules, values);
  require_recorded(table, proved);
  return concat("values: ", counted(values.size(), "heap"),
                ", each the least value that its moves lack\nproof: ",
                proved ? concat("preperiod ", proved->start, " and period ", proved->period, " hold")
                       : "none in this range",
                '\n');
}

}  // namespace fg

#include <algorithm>
#include <atomic>
#include <bit>

#include "base/error.h"
#include "generator/verify/verify.h"
#include "os/threads.h"
#include "runtime/heap/oracle.h"

namespace fg {
namespace {

// Two common values xor to a rare one, whatever the mask. With the mask 0, every value is rare.
struct RareHeaps {
  unsigned mask = 0;
  std::vector<uint64_t> heaps = {};  // none are listed without a mask

  bool is_common(unsigned value) const { return std::popcount(value & mask) % 2 != 0; }
};

RareHeaps find_rare_heaps(std::span<const Grundy> values, unsigned ceiling) {
  std::vector<uint64_t> with_value(ceiling);
  for (const Grundy value : values) ++with_value[value];
  RareHeaps best;
  uint64_t fewest = values.size() / 4;  // more would not pay
  for (RareHeaps trial{1}; trial.mask < ceiling; ++trial.mask) {
    uint64_t rare = 0;
    for (unsigned value = 0; value < ceiling && rare < fewest; ++value)
      rare += trial.is_common(value) ? 0 : with_value[value];
    if (rare < fewest) best = trial;
    fewest = std::min(fewest, rare);
  }
  for (uint64_t heap = 1; best.mask != 0 && heap < values.size(); ++heap) {
    if (!best.is_common(values[heap])) best.heaps.push_back(heap);
  }
  return best;
}

// The least value that no move from the heap has. Once that candidate is common, the splits that are left,
// all of two common parts, cannot have it.
unsigned plain_mex(const HeapRules& rules, std::span<const Grundy> values, const RareHeaps& rare,
                   uint64_t heap, std::vector<uint8_t>& seen) {
  std::ranges::fill(seen, 0);
  std::vector<Remainder> rests;
  for (const Take take : rules.takes) {
    if (take.counters > heap) break;
    const Remainder rest = rules.remainder(heap, take);
    if (rest.may_stay_whole) seen[rest.size == 0 ? 0 : values[rest.size]] = 1;
    if (rest.splits != 0) rests.push_back(rest);
  }
  for (const Remainder& rest : rests) {
    for (const uint64_t part : rare.heaps) {
      if (part >= rest.size) break;
      if (std::min(part, rest.size - part) <= rest.splits) seen[values[part] ^ values[rest.size - part]] = 1;
    }
  }
  unsigned mex = 0;
  const auto is_settled = [&] {
    while (seen[mex] != 0) ++mex;
    return rare.is_common(mex);
  };
  constexpr uint64_t kSplitsAtOnce = 64;
  for (uint64_t first = 1; !is_settled() && !rests.empty() && first <= heap / 2; first += kSplitsAtOnce) {
    for (const Remainder& rest : rests) {
      const uint64_t end = std::min(first + kSplitsAtOnce, rest.splits + 1);
      for (uint64_t part = first; part < end; ++part) seen[values[part] ^ values[rest.size - part]] = 1;
    }
  }
  return mex;
}

void check_values(const HeapOracle& oracle, std::span<const Grundy> values, Grundy largest, const Job& job) {
  const unsigned ceiling = std::bit_ceil(largest + 1U);
  const RareHeaps rare = find_rare_heaps(values, ceiling);
  constexpr uint64_t kTaskHeaps = 1024;
  const uint64_t tasks = (values.size() + kTaskHeaps - 1) / kTaskHeaps;
  std::atomic<uint64_t> done = 0;
  parallel_for(tasks, job.threads, [&](uint64_t task) {
    std::vector<uint8_t> seen(ceiling + 1);
    for (uint64_t heap = task * kTaskHeaps; heap < std::min(values.size(), (task + 1) * kTaskHeaps); ++heap) {
      const unsigned mex = plain_mex(oracle.rules(), values, rare, heap, seen);
      if (mex == values[heap]) continue;
      fail(Fault::bad_input, oracle.table().name(), " is wrong: it gives heap ", heap, " the value ",
           values[heap], ", but its moves give ", mex);
    }
    job.progress(static_cast<double>(++done) / static_cast<double>(tasks));
  });
}

// Tries each period in turn. A wrong one soon fails, and a right one that is not the least is never reached.
std::optional<Period> least_proved_period(const HeapRules& rules, std::span<const Grundy> values) {
  for (uint64_t length = 1; heap_to_prove(rules, {0, length}) < values.size(); ++length) {
    Period period{values.size() - length, length};
    while (period.preperiod > 0 && values[period.preperiod - 1] == values[period.preperiod - 1 + length])
      --period.preperiod;
    if (heap_to_prove(rules, period) < values.size()) return period;
  }
  return std::nullopt;
}

std::string describe(const std::optional<Period>& period) {
  return period ? concat("period ", period->length, " from ", period->preperiod) : "no repetition";
}

}  // namespace

std::string verify_heaps(const Table& table, const Job& job) {
  const HeapOracle oracle(table);
  const HeapContent& content = oracle.content();
  std::vector<Grundy> values(content.longest_heap + 1);
  for (uint64_t heap = 0; heap < values.size(); ++heap) values[heap] = oracle.grundy(heap);

  const auto largest = std::ranges::max_element(values);
  check_values(oracle, values, *largest, job);
  if (*largest != content.largest_value ||
      static_cast<uint64_t>(largest - values.begin()) != content.largest_value_heap) {
    fail(Fault::bad_input, table.name(), " is wrong: its header misstates the largest value");
  }
  const auto proved = least_proved_period(content.rules, values);
  if (proved != content.period()) {
    fail(Fault::bad_input, table.name(), " is wrong: it records ", describe(content.period()),
         ", but its values prove ", describe(proved));
  }
  return concat("values: ", counted(values.size(), "heap"),
                ", each the least value that its moves lack\nproof: ",
                proved ? concat("preperiod ", proved->preperiod, " and period ", proved->length, " hold")
                       : "none in this range",
                '\n');
}

}  // namespace fg

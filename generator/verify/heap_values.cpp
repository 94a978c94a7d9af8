// A mask only saves time here. Whichever it is, the rare heaps are listed from the values themselves, and two
// common heaps xor to a rare value.
#include "generator/verify/heap_values.h"

#include <algorithm>
#include <atomic>
#include <bit>

#include "base/error.h"
#include "os/threads.h"

namespace fg {
namespace {

constexpr uint64_t kTaskHeaps = 1024;
constexpr uint64_t kSplitsAtOnce = 16;

// With the mask 0, every value is rare, and no heap is listed.
struct RareHeaps {
  unsigned mask = 0;
  std::optional<uint64_t> take = {};  // one that splits, if the heap's parity counts
  std::vector<uint64_t> heaps = {};   // without the empty one

  bool is_common(unsigned value, uint64_t heap) const {
    return (__builtin_parity(value & mask) != 0) != (take && (heap + *take) % 2 != 0);
  }
  uint64_t last() const { return heaps.empty() ? 0 : heaps.back(); }
};

std::vector<uint64_t> takes_that_split(const HeapRules& rules) {
  std::vector<uint64_t> takes;
  for (const Take take : rules.takes) {
    if (take.may_leave(2)) takes.push_back(take.counters);
  }
  return takes;
}

bool share_parity(std::span<const uint64_t> takes) {
  return std::ranges::all_of(takes, [&](uint64_t take) { return take % 2 == takes[0] % 2; });
}

RareHeaps try_every_mask(std::span<const uint64_t> takes, std::span<const Grundy> values, unsigned ceiling) {
  std::vector<uint64_t> heaps_with(2 * ceiling);
  for (uint64_t heap = 0; heap < values.size(); ++heap) ++heaps_with[2U * values[heap] + heap % 2];
  RareHeaps best;
  uint64_t min_rare = values.size() / 4;  // more would not pay
  for (const auto take : {std::optional<uint64_t>(), std::optional(takes[0])}) {
    if (take && !share_parity(takes)) break;
    for (RareHeaps trial{.mask = 1, .take = take}; trial.mask < ceiling; ++trial.mask) {
      uint64_t rare = 0;
      for (unsigned at = 0; at < heaps_with.size() && rare < min_rare; ++at) {
        rare += trial.is_common(at / 2, at % 2) ? 0 : heaps_with[at];
      }
      if (rare < min_rare) best = trial;
      min_rare = std::min(min_rare, rare);
    }
  }
  return best;
}

RareHeaps find_rare_heaps(const HeapContent& content, std::span<const Grundy> values, unsigned ceiling,
                          const std::string& name) {
  const std::vector<uint64_t> takes = takes_that_split(content.rules);
  RareHeaps rare;
  if (const auto& sparse = content.sparse) {
    if (takes.empty() || sparse->mask == 0 || (sparse->counts_parity && !share_parity(takes))) {
      fail(Fault::bad_input, name, " is wrong: its game can have no such mask as it records");
    }
    rare = {.mask = sparse->mask, .take = sparse->counts_parity ? std::optional(takes[0]) : std::nullopt};
  } else if (!takes.empty()) {
    rare = try_every_mask(takes, values, ceiling);
  }
  for (uint64_t heap = 1; rare.mask != 0 && heap < values.size(); ++heap) {
    if (!rare.is_common(values[heap], heap)) rare.heaps.push_back(heap);
  }
  return rare;
}

class PlainSolver {
 public:
  PlainSolver(const HeapRules& rules, std::span<const Grundy> values, const RareHeaps& rare, unsigned ceiling)
      : rules_(rules),
        values_(values),
        rare_(rare),
        ceiling_(ceiling),
        seen_(ceiling + 1),
        depth_(rare.last()) {}

  /// The largest smaller part that a common heap has needed, or else the last rare heap.
  uint64_t depth() const { return depth_; }

  /// The least value that no move from the heap has. Once that candidate is common, the splits that are left,
  /// all of two common parts, cannot have it.
  unsigned mex(uint64_t heap) {
    mark_quick_options(heap);
    uint8_t* seen = seen_.data();
    unsigned mex = 0;
    for (uint64_t last = 0;;) {
      while (seen[mex] != 0) ++mex;
      if (rests_.empty() || last >= rests_.front().splits || rare_.is_common(mex, heap)) return mex;
      const uint64_t first = last + 1;
      const bool depth_may_grow = rare_.mask != 0 && heap > rare_.last() && last + kSplitsAtOnce > depth_;
      last += depth_may_grow ? 1 : kSplitsAtOnce;
      if (depth_may_grow) depth_ = std::max(depth_, last);
      for (const Remainder rest : rests_) {
        const Grundy* values = values_.data();
        for (uint64_t part = first; part <= std::min(last, rest.splits); ++part) {
          seen[values[part] ^ values[rest.size - part]] = 1;
        }
      }
    }
  }

 private:
  // Every move but the splits into two common parts.
  void mark_quick_options(uint64_t heap) {
    uint8_t* seen = seen_.data();
    const Grundy* values = values_.data();
    std::fill_n(seen, ceiling_, 0);
    rests_.clear();
    for (const Take take : rules_.takes) {
      if (take.counters > heap) break;
      const Remainder rest = rules_.remainder(heap, take);
      if (rest.may_stay_whole) seen[rest.size == 0 ? 0 : values[rest.size]] = 1;
      if (rest.splits != 0) rests_.push_back(rest);
    }
    for (const Remainder rest : rests_) {
      for (const uint64_t part : rare_.heaps) {
        if (part >= rest.size) break;
        if (std::min(part, rest.size - part) <= rest.splits) {
          seen[values[part] ^ values[rest.size - part]] = 1;
        }
      }
    }
  }

  const HeapRules& rules_;
  std::span<const Grundy> values_;
  const RareHeaps& rare_;
  unsigned ceiling_;
  std::vector<uint8_t> seen_;
  std::vector<Remainder> rests_;
  uint64_t depth_;
};

}  // namespace

std::optional<SparseSpace> check_values(const HeapContent& content, std::span<const Grundy> values,
                                        const std::string& name, const Job& job) {
  const unsigned ceiling = std::bit_ceil(std::ranges::max(values) + 1U);
  const RareHeaps rare = find_rare_heaps(content, values, ceiling, name);
  std::vector<uint64_t> depths((values.size() + kTaskHeaps - 1) / kTaskHeaps);
  std::atomic<uint64_t> done = 0;
  parallel_for(depths.size(), job.threads, [&](uint64_t task) {
    PlainSolver solver(content.rules, values, rare, ceiling);
    for (uint64_t heap = task * kTaskHeaps; heap < std::min(values.size(), (task + 1) * kTaskHeaps); ++heap) {
      const unsigned mex = solver.mex(heap);
      if (mex == values[heap]) continue;
      fail(Fault::bad_input, name, " is wrong: it gives heap ", heap, " the value ", values[heap],
           ", but its moves give ", mex);
    }
    depths[task] = solver.depth();
    job.progress(static_cast<double>(++done) / static_cast<double>(depths.size()));
  });
  if (!content.sparse) return std::nullopt;
  return SparseSpace{.mask = content.sparse->mask,
                     .counts_parity = content.sparse->counts_parity,
                     .rare_heaps = rare.heaps.size() + (rare.is_common(0, 0) ? 0 : 1),
                     .last_rare_heap = rare.last(),
                     .depth = std::ranges::max(depths)};
}

}  // namespace fg

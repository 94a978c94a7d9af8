#include "generator/rules/solve/state_set.h"

#include <algorithm>
#include <bit>
#include <mutex>
#include <thread>

#include "base/error.h"

namespace fg::rules {
namespace {

constexpr size_t kBatchKeys = 1024;
constexpr size_t kPrefetchDistance = 16;
constexpr uint64_t kFirstLines = 1024;
constexpr uint64_t kMaxStatesInLine = 4;  // on average, of its five slots
constexpr uint64_t kRehashChunkLines = uint64_t{1} << 15;

}  // namespace

// Without a branch for each slot, which would be mispredicted.
size_t StateSet::Line::slot_of(uint64_t stored_key) {
  unsigned matches = 1U << kSlots;
#pragma GCC unroll 5
  for (size_t slot = 0; slot < kSlots; ++slot) {
    matches |= unsigned{std::atomic_ref(keys[slot]).load(std::memory_order_relaxed) == stored_key} << slot;
  }
  return static_cast<size_t>(std::countr_zero(matches));
}

StateSet::StateSet(Workspace& workspace) : workspace_(workspace), lines_(workspace), keys_(workspace) {}

// For a batch from every thread.
bool StateSet::has_room() const { return size_ + workspace_.threads() * kBatchKeys <= keys_.size(); }

// The key is sought again after a failed claim, and before the line is left: another thread may have added
// it.
inline StateSet::Probe StateSet::find_or_claim(Key key, uint64_t line) {
  for (;;) {
    Line& here = lines_[line];
    if (const size_t slot = here.slot_of(key + 1); slot < kSlots) return {&here.numbers[slot], false};
    const size_t free = here.slot_of(0);
    if (here.slot_of(key + 1) < kSlots) continue;
    if (free == kSlots) {
      line = line_after(line);
    } else if (uint64_t none = 0; std::atomic_ref(here.keys[free]).compare_exchange_strong(none, key + 1)) {
      return {&here.numbers[free], true};
    }
  }
}

// The new states take their numbers together, as a shared counter is slow. Until then they have slots but no
// numbers, and whoever meets one comes back to it, after giving out the numbers that others may be waiting
// for.
void StateSet::number_batch(std::span<Key> keys) {
  struct Pending {
    Key* key;
    uint32_t* number;
  };
  std::array<Pending, kBatchKeys> added, met;
  size_t added_count = 0, met_count = 0;
  std::array<uint64_t, kBatchKeys> homes;
  for (size_t i = 0; i < keys.size(); ++i) homes[i] = home_of(keys[i]);
  for (size_t i = 0; i < std::min(kPrefetchDistance, keys.size()); ++i) __builtin_prefetch(&lines_[homes[i]]);

  for (size_t i = 0; i < keys.size(); ++i) {
    __builtin_prefetch(&lines_[homes[std::min(i + kPrefetchDistance, keys.size() - 1)]]);
    const auto [number, is_new] = find_or_claim(keys[i], homes[i]);
    if (is_new) {
      added[added_count++] = {&keys[i], number};
    } else if (const uint32_t known = std::atomic_ref(*number).load(std::memory_order_relaxed); known != 0) {
      keys[i] = known - 1;
    } else {
      met[met_count++] = {&keys[i], number};
    }
  }

  uint64_t next = size_.fetch_add(added_count);
  for (const auto [key, number] : std::span(added).first(added_count)) {
    keys_[next] = std::exchange(*key, next);
    std::atomic_ref(*number).store(static_cast<uint32_t>(++next), std::memory_order_relaxed);
  }
  for (const auto [key, number] : std::span(met).first(met_count)) {
    while ((*key = std::atomic_ref(*number).load(std::memory_order_relaxed)) == 0) std::this_thread::yield();
    --*key;
  }
}

void StateSet::number(std::span<Key> keys) {
  while (!keys.empty()) {
    if (const std::shared_lock lock(growing_); has_room()) {
      const size_t count = std::min(keys.size(), kBatchKeys);
      number_batch(keys.first(count));
      keys = keys.subspan(count);
      continue;
    }
    if (const std::scoped_lock lock(growing_); !has_room()) grow();
  }
}

// A key's line is given by the top bits of its hash, so the old lines fill the new ones in order, and each
// chunk of them has new lines of its own. The few states that do not fit in those are placed afterwards.
void StateSet::grow() {
  if (keys_.size() >= kMaxNumberedStates) {
    fail(Fault::bad_input, "the openings reach more states than the limit, which is about 2^32");
  }
  const LargeArray<Line> old =
      std::exchange(lines_, LargeArray<Line>(workspace_, std::max(kFirstLines, 2 * lines_.size())));
  shift_ = static_cast<unsigned>(std::countl_zero(lines_.size() - 1));

  using Slot = std::pair<uint64_t, uint32_t>;
  const auto place = [this](Slot slot, uint64_t begin, uint64_t end) {
    for (uint64_t line = home_of(slot.first - 1); line >= begin && line < end; line = line_after(line)) {
      if (Line& here = lines_[line]; here.rehashed < kSlots) {
        std::tie(here.keys[here.rehashed], here.numbers[here.rehashed]) = slot;
        ++here.rehashed;
        return true;
      }
    }
    return false;
  };
  std::vector<std::vector<Slot>> left_over(workspace_.threads());
  workspace_.for_chunks(old.size(), kRehashChunkLines, [&](size_t worker, uint64_t begin, uint64_t end) {
    for (const Line& line : std::span(old.data() + begin, end - begin)) {
      for (size_t i = 0; i < kSlots && line.keys[i] != 0; ++i) {
        const Slot slot{line.keys[i], line.numbers[i]};
        if (!place(slot, 2 * begin, 2 * end)) left_over[worker].push_back(slot);
      }
    }
  });
  for (const std::vector<Slot>& slots : left_over) {
    for (const Slot& slot : slots) place(slot, 0, lines_.size());
  }
  keys_.grow_to(std::min(lines_.size() * kMaxStatesInLine, kMaxNumberedStates));
}

void StateSet::read_keys(uint64_t first, std::span<Key> into) const {
  const std::shared_lock lock(growing_);
  std::copy_n(&keys_[first], into.size(), into.begin());
}

std::optional<uint64_t> StateSet::find(Key key) const {
  for (uint64_t line = home_of(key);; line = line_after(line)) {
    Line& here = lines_[line];
    if (const size_t slot = here.slot_of(key + 1); slot < kSlots) return here.numbers[slot] - 1;
    if (here.keys.back() == 0) return std::nullopt;
  }
}

}  // namespace fg::rules

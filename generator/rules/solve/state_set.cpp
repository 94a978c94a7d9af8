#include "generator/rules/solve/state_set.h"

#include <algorithm>
#include <bit>
#include <mutex>
#include <thread>

#include "base/error.h"

namespace fg::rules {
namespace {

constexpr size_t kBatchKeys = 1024;
constexpr uint64_t kFirstLines = 1024;
constexpr uint64_t kMaxStatesInLine = 4;  // on average, of its five slots
constexpr uint64_t kRehashChunkLines = uint64_t{1} << 12;

}  // namespace

// Without a branch for each slot, which would be mispredicted.
inline size_t StateSet::Line::first_slot_of(uint64_t stored_key, uint64_t other) {
  unsigned matches = 1U << kSlots;
#pragma GCC unroll 5
  for (size_t slot = 0; slot < kSlots; ++slot) {
    const uint64_t found = key_in(slot);
    matches |= (unsigned{found == stored_key} | unsigned{found == other}) << slot;
  }
  return static_cast<size_t>(std::countr_zero(matches));
}

StateSet::StateSet(Workspace& workspace)
    : workspace_(workspace),
      lines_(workspace, kFirstLines),
      keys_(workspace),
      shift_(std::countl_zero(kFirstLines - 1)) {}

// For a batch from every thread.
bool StateSet::has_room() const {
  return size_ + workspace_.threads() * kBatchKeys <=
         std::min(lines_.size() * kMaxStatesInLine, keys_.size());
}

// A slot that is taken stays so, and keeps its key.
inline StateSet::Probe StateSet::find_or_claim(Key key) {
  for (uint64_t line = home_of(key);; line = line_after(line)) {
    Line& here = lines_[line];
    for (size_t slot = 0; (slot = here.first_slot_of(key + 1, 0)) < kSlots;) {
      uint64_t found = here.key_in(slot);
      if (found == 0 && std::atomic_ref(here.keys[slot]).compare_exchange_strong(found, key + 1)) {
        return {&here.numbers[slot], true};
      }
      if (found == key + 1) return {&here.numbers[slot], false};
    }
  }
}

// Gives the keys that are in their home lines their numbers, and lists the places of the others. It has no
// branch that depends on a key, so the cache misses overlap.
size_t StateSet::look_up(std::span<Key> keys, size_t first, Miss* misses) const {
  std::array<Line*, kPrefetchBurst> homes;
  for (size_t i = 0; i < keys.size(); ++i) __builtin_prefetch(homes[i] = &lines_[home_of(keys[i])]);
  size_t count = 0;
  for (size_t i = 0; i < keys.size(); ++i) {
    // Past the numbers is a zero, for a key that no slot has.
    const uint64_t number =
        std::atomic_ref(homes[i]->numbers[homes[i]->slot_of(keys[i] + 1)]).load(std::memory_order_relaxed);
    const uint64_t is_miss = number == 0 ? 1 : 0;
    misses[count].place = first + i;
    count += is_miss;
    keys[i] = number - 1 + ((keys[i] + 1) & -is_miss);
  }
  return count;
}

// The new states take their numbers together, as a shared counter is slow. Until then they have slots but no
// numbers, and whoever meets one comes back to it, after giving out the numbers that others may be waiting
// for.
void StateSet::number_batch(std::span<Key> keys) {
  std::array<Miss, kBatchKeys> misses;
  std::array<Miss*, kBatchKeys> added;
  size_t miss_count = 0, added_count = 0;
  for (size_t first = 0; first < keys.size(); first += kPrefetchBurst) {
    const std::span<Key> burst = keys.subspan(first, std::min(kPrefetchBurst, keys.size() - first));
    const std::span<Miss> missed(&misses[miss_count], look_up(burst, first, &misses[miss_count]));
    for (const Miss& miss : missed) {
      const uint64_t home = home_of(keys[miss.place]);
      __builtin_prefetch(&lines_[lines_[home].key_in(kSlots - 1) == 0 ? home : line_after(home)]);
    }
    for (Miss& miss : missed) {
      const auto [number, is_new] = find_or_claim(keys[miss.place]);
      miss.number = number;
      added[added_count] = &miss;
      added_count += is_new ? 1 : 0;
    }
    miss_count += missed.size();
  }

  uint64_t next = size_.fetch_add(added_count);
  for (const Miss* miss : std::span(added).first(added_count)) {
    keys_[next] = keys[miss->place];
    std::atomic_ref(*miss->number).store(static_cast<uint32_t>(++next), std::memory_order_relaxed);
  }
  for (const auto [place, number] : std::span(misses).first(miss_count)) {
    while ((keys[place] = std::atomic_ref(*number).load(std::memory_order_relaxed)) == 0) {
      std::this_thread::yield();
    }
    --keys[place];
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

// Moves the states of some lines to the lines of twice those numbers, which must be free. The few that do not
// belong or do not fit there are left over.
void StateSet::rehash(uint64_t begin, uint64_t end, std::vector<Slot>& left_over) {
  std::fill(&lines_[2 * begin], lines_.data() + 2 * end, Line{});
  std::vector<uint8_t> filled(2 * (end - begin));
  for (const Line& old : std::span(&lines_[begin], end - begin)) {
    for (size_t i = 0; i < kSlots && old.keys[i] != 0; ++i) {
      uint64_t line = home_of(old.keys[i] - 1) - 2 * begin;
      while (line < filled.size() && filled[line] == kSlots) ++line;
      if (line >= filled.size()) {
        left_over.push_back({old.keys[i], old.numbers[i]});
        continue;
      }
      const size_t slot = filled[line]++;
      lines_[2 * begin + line].keys[slot] = old.keys[i];
      lines_[2 * begin + line].numbers[slot] = old.numbers[i];
    }
  }
}

// A key's line is given by the top bits of its hash, so line i splits into lines 2i and 2i + 1. The table
// doubles in place: first its upper half moves to the new memory, then the quarter below to where that was,
// and so on.
void StateSet::grow() {
  if (lines_.size() * kMaxStatesInLine >= kMaxNumberedStates) {
    fail(Fault::bad_input, "the openings reach more states than the limit, which is about 2^32");
  }
  const uint64_t old_lines = lines_.size();
  keys_.grow_to(std::min(2 * old_lines * kMaxStatesInLine, kMaxNumberedStates));
  lines_.grow_to(2 * old_lines);
  --shift_;

  std::vector<std::vector<Slot>> left_over(workspace_.threads());
  for (uint64_t half = old_lines / 2; half > 0; half /= 2) {
    workspace_.for_chunks(half, kRehashChunkLines, [&](size_t worker, uint64_t begin, uint64_t end) {
      rehash(half + begin, half + end, left_over[worker]);
    });
  }
  for (size_t i = 0; i < kSlots && lines_[0].keys[i] != 0; ++i) {
    left_over[0].push_back({lines_[0].keys[i], lines_[0].numbers[i]});
  }
  lines_[0] = lines_[1] = {};
  for (const std::vector<Slot>& slots : left_over) {
    for (const Slot& slot : slots) *find_or_claim(slot.stored_key - 1).number = slot.number;
  }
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

#include "runtime/heap/position.h"

#include <algorithm>

#include "base/checksum.h"
#include "base/error.h"

namespace fg {
namespace {

void require_room(uint64_t heaps, uint64_t copies) {
  if (copies > kLongestHeap - heaps) fail(Fault::bad_input, "a position has at most 10^18 lengths");
}

auto run_from(std::span<const Heaps> runs, uint64_t heap) {
  return std::ranges::partition_point(runs,
                                      [heap](const Heaps& run) { return run.first + run.count <= heap; });
}

}  // namespace

void HeapPosition::add(const Length& length, uint64_t copies) {
  if (copies == 0) return;
  require_room(size(), copies);
  if (runs_.empty() || runs_.back().length != length) runs_.push_back({length, size() + 1, 0});
  runs_.back().count += copies;
}

const Length& HeapPosition::length(uint64_t heap) const { return run_from(runs_, heap)->length; }

std::optional<HeapMove> next_move(const HeapRules& rules, Lengths lengths, std::span<const Heaps> runs,
                                  const std::optional<HeapMove>& previous) {
  if (const auto option =
          previous ? rules.next_option(previous->length.integer_part(), previous->option()) : std::nullopt) {
    return move_for(lengths, previous->heap, previous->length, *option);
  }
  const uint64_t heap = previous ? previous->heap + 1 : 1;
  for (auto run = run_from(runs, heap); run != runs.end(); ++run) {
    const auto option = rules.next_option(run->length.integer_part());
    if (option) return move_for(lengths, std::max(heap, run->first), run->length, *option);
  }
  return std::nullopt;
}

HeapPosition HeapPosition::after(const HeapMove& move) const {
  HeapPosition next;
  for (const auto& [length, first, count] : runs_) {
    if (move.heap < first || move.heap >= first + count) {
      next.add(length, count);
      continue;
    }
    next.add(length, move.heap - first);
    for (const Length& piece : move.pieces()) next.add(piece, 1);
    next.add(length, first + count - 1 - move.heap);
  }
  return next;
}

uint32_t& HeapTally::slot_for(const Length& length) {
  static_assert(std::has_unique_object_representations_v<Length>);
  auto slot =
      static_cast<size_t>(checksum({reinterpret_cast<const char*>(&length), sizeof length}) % slots_.size());
  while (slots_[slot] != 0 && distinct_[slots_[slot] - 1].length != length) slot = (slot + 1) % slots_.size();
  return slots_[slot];
}

void HeapTally::add(const Length& length, uint64_t copies) {
  if (copies == 0) return;
  require_room(heaps_, copies);
  if (slots_.size() <= 2 * distinct_.size()) {
    // Past this size, reserve the limit at once: doubling would leave freed blocks that count as used.
    constexpr size_t kMany = 4096;
    if (distinct_.size() > kMany) distinct_.reserve(kMaxLengths + 1);
    slots_.assign(4 * (distinct_.size() + 1), 0);
    for (uint32_t place = 0; const Heaps& heaps : distinct_) slot_for(heaps.length) = ++place;
  }
  uint32_t& place = slot_for(length);
  if (place == 0) {
    distinct_.push_back({length, heaps_ + 1, 0});
    place = static_cast<uint32_t>(distinct_.size());
  }
  distinct_[place - 1].count += copies;
  heaps_ += copies;
  if (distinct_.size() > kMaxLengths) {
    fail(Fault::bad_input, "a position has at most ", kMaxLengths,
         " different lengths; 'solve' has no limit");
  }
}

std::vector<Heaps> HeapTally::take() {
  slots_ = std::vector<uint32_t>();
  return std::move(distinct_);
}

}  // namespace fg

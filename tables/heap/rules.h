// The moves of a heap game. A family of games, such as the octal codes, is only a way to name these.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace fg {

constexpr uint64_t kLongestHeap = 1'000'000'000'000'000'000;

using Grundy = uint16_t;

/// A number of counters that a move may take from a heap.
struct Take {
  uint32_t counters;
  uint8_t digit;  // as in an octal code: bit k is set if the move may leave k heaps, none of them empty

  bool may_leave(unsigned heaps) const { return (digit >> heaps & 1) != 0; }
  bool operator==(const Take&) const = default;
};

/// One move in a heap: what it takes and the parts that it leaves. A part of 0 is no part.
struct HeapOption {
  uint64_t take = 0, smaller = 0, larger = 0;

  bool operator==(const HeapOption&) const = default;
};

/// All the moves that take the same from one heap.
struct Remainder {
  uint64_t take, size;
  bool may_stay_unsplit;
  uint64_t splits;  // the smaller part of a split may be from 1 to this

  HeapOption unsplit() const { return {.take = take, .larger = size}; }
  HeapOption split(uint64_t smaller) const { return {take, smaller, size - smaller}; }
};

struct HeapRules {
  std::vector<Take> takes;     // in rising order; no digit is 0
  bool unequal_parts = false;  // a split may not be into two halves

  uint64_t max_take() const { return takes.empty() ? 0 : takes.back().counters; }

  bool may_split() const {
    return std::ranges::any_of(takes, [](Take take) { return take.may_leave(2); });
  }

  /// The take must be no more than the heap.
  Remainder remainder(uint64_t heap, Take take) const {
    const uint64_t size = heap - take.counters;
    const uint64_t splits = (unequal_parts && size != 0 ? size - 1 : size) / 2;
    return {take.counters, size, take.may_leave(size == 0 ? 0 : 1), take.may_leave(2) ? splits : 0};
  }

  bool allows(uint64_t heap, const HeapOption& option) const;

  /// The heap's move after `previous`, or its first. Moves come by what they take; then the remainder
  /// unsplit; then its splits, from the most even.
  std::optional<HeapOption> next_option(uint64_t heap, const std::optional<HeapOption>& previous = {}) const;

  bool operator==(const HeapRules&) const = default;
};

}  // namespace fg

// A position of a heap game, with its heaps numbered from 1.
#pragma once

#include <vector>

#include "runtime/heap/move.h"

namespace fg {

/// Heaps of one length.
struct Heaps {
  Length length;
  uint64_t first;  // the number of the first of them
  uint64_t count;
};

/// The legal move after `previous`, or the first, in runs of neighbouring heaps. Moves come heap by heap.
std::optional<HeapMove> next_move(const HeapRules& rules, Lengths lengths, std::span<const Heaps> runs,
                                  const std::optional<HeapMove>& previous = {});

/// Every heap, in order. Neighbours of the same length are kept once.
class HeapPosition {
 public:
  void add(const Length& length, uint64_t copies);

  const std::vector<Heaps>& runs() const { return runs_; }
  uint64_t size() const { return runs_.empty() ? 0 : runs_.back().first + runs_.back().count - 1; }
  const Length& length(uint64_t heap) const;

  /// The move's pieces take the place of its heap.
  HeapPosition after(const HeapMove& move) const;

 private:
  std::vector<Heaps> runs_;
};

/// Gathers the heaps of each length, wherever they stand. Its memory is bounded, however many there are.
class HeapTally {
 public:
  /// Keeps an analysis within the runtime's 32 MiB.
  static constexpr size_t kMaxLengths = 250'000;

  void add(const Length& length, uint64_t copies);

  uint64_t size() const { return heaps_; }

  /// The distinct lengths, in the order in which they were first added. This empties the tally.
  std::vector<Heaps> take();

 private:
  uint32_t& slot_for(const Length& length);

  std::vector<Heaps> distinct_;
  // A hash table of places in distinct_, from 1, at most half full. A tree would be far larger.
  std::vector<uint32_t> slots_;
  uint64_t heaps_ = 0;
};

}  // namespace fg

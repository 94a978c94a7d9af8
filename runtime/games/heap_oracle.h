// Perfect play in an octal game, or in the Logging Game, from a table.
#pragma once

#include <optional>

#include "runtime/games/heap_position.h"
#include "runtime/table/table.h"

namespace fg {

class HeapOracle {
 public:
  /// With real lengths, the table must be for 4.4.
  HeapOracle(const Table& table, bool real_lengths)
      : table_(table), header_(table.header()), real_lengths_(real_lengths) {}

  const Octal& rules() const { return *header_.rules; }
  bool has_real_lengths() const { return real_lengths_; }
  const char* noun() const { return real_lengths_ ? "log" : "heap"; }
  uint64_t longest_heap() const { return header_.repetition ? kLongestHeap : header_.max; }

  Grundy grundy(uint64_t heap) const {
    if (heap > header_.max) heap = fold(heap);
    const BlockCache& content = table_.content();
    if (header_.value_bytes() == 1) return content.read(heap);
    return static_cast<Grundy>(content.read(2 * heap) | content.read(2 * heap + 1) << 8);
  }

  /// The xor of the heaps' values. The mover loses exactly when it is zero.
  Grundy grundy(const HeapPosition& position) const;

  /// A move in this heap that leaves a zero xor, in a position whose xor is `total`.
  std::optional<HeapMove> winning_move(const HeapPosition::Entry& heap, Grundy total) const;

  /// A winning move if there is one, or else any move; nothing if the game is over.
  std::optional<HeapMove> best_move(const HeapPosition& position) const;

 private:
  uint64_t fold(uint64_t heap) const;

  // A move whose pieces xor to the target, or any move if there is no target.
  std::optional<HeapMove> find_move(const HeapPosition::Entry& heap, std::optional<Grundy> target) const;
  std::optional<uint64_t> find_split(uint64_t total, std::optional<Grundy> target) const;

  const Table& table_;
  const Header& header_;
  bool real_lengths_;
};

}  // namespace fg

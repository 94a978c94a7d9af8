// The Grundy values of a heap game, from a table.
#pragma once

#include "runtime/table/table.h"

namespace fg {

class HeapOracle {
 public:
  /// The table must be a heap game's (4.4's, for real lengths), and must outlive the oracle.
  explicit HeapOracle(const Table& table, Lengths lengths = Lengths::integer)
      : table_(table), content_(std::get<HeapContent>(table.content())), lengths_(lengths) {}

  const Table& table() const { return table_; }
  const HeapContent& content() const { return content_; }
  const HeapRules& rules() const { return content_.rules; }
  Lengths lengths() const { return lengths_; }
  /// The largest heap that it can answer.
  uint64_t longest_heap() const { return content_.proof ? kLongestHeap : content_.longest_heap; }

  Grundy grundy(uint64_t heap) const {
    if (heap >= content_.stored_heaps) heap = fold(heap);
    const BlockCache& bytes = table_.bytes();
    if (content_.value_bytes() == 1) return bytes.read(heap);
    return static_cast<Grundy>(bytes.read(2 * heap) | bytes.read(2 * heap + 1) << 8);
  }

  /// The values of neighbouring heaps, from this one up, as the table stores them.
  void read_packed(uint64_t heap, std::span<uint8_t> into) const;

  /// By 2 * value + parity: the last heap that has both; 0 if none does, and kLongestHeap if they are in the
  /// period, which the table must have. The first call reads every value.
  const std::vector<uint64_t>& last_heaps() const;

  [[noreturn]] void fail_past_table(uint64_t heap) const;

 private:
  struct LastHeaps {
    std::mutex mutex;
    std::vector<uint64_t> heaps;
  };

  uint64_t fold(uint64_t heap) const;
  std::vector<uint64_t> find_last_heaps() const;

  const Table& table_;
  const HeapContent& content_;
  Lengths lengths_;
  std::shared_ptr<LastHeaps> last_heaps_ = std::make_shared<LastHeaps>();
};

}  // namespace fg

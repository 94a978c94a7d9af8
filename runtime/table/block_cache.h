// Decoded blocks, in bounded memory, for any number of threads.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "tables/format.h"

namespace fg {

/// Each block has one slot that it can be in, and each slot is a sequence lock: a reader takes no lock, but
/// trusts a word only if the slot's tag is the same before and after. A tag holds the block's number plus one
/// in its low half, and in its high half a count of refills.
class BlockCache {
 public:
  static constexpr uint64_t kCapacity = uint64_t{16} << 20;

  /// The capacity is a power of two. The cache holds at least one block.
  explicit BlockCache(const TableImage& image, uint64_t capacity = kCapacity);

  /// The content from this offset to the next multiple of eight, as a little-endian integer.
  uint64_t read(uint64_t offset) const {
    const uint64_t place = offset & mask_;
    const std::atomic<uint64_t>& tag = tags_[place >> shift_];
    const uint64_t before = tag.load(std::memory_order_acquire);
    if (static_cast<uint32_t>(before) == (offset >> shift_) + 1) {
      const uint64_t word = std::atomic_ref(words_[place / 8]).load(std::memory_order_acquire);
      if (tag.load(std::memory_order_relaxed) == before) return word >> offset % 8 * 8;
    }
    return refill(offset);
  }

 private:
  [[gnu::noinline]] uint64_t refill(uint64_t offset) const;

  const TableImage& image_;
  unsigned shift_;
  uint64_t mask_;
  mutable std::vector<std::atomic<uint64_t>> tags_;
  std::unique_ptr<uint64_t[]> words_;  // not initialised, so that a slot costs memory only once it is used
  mutable std::mutex refilling_;
};

}  // namespace fg

#include "runtime/table/block_cache.h"

#include <algorithm>

namespace fg {
namespace {

constexpr uint64_t kNoBlock = UINT32_MAX;
constexpr uint64_t kOneRefill = kNoBlock + 1;

}  // namespace

BlockCache::BlockCache(uint64_t size, unsigned shift, Decode decode, uint64_t capacity)
    : shift_(shift),
      mask_(std::max(capacity, uint64_t{1} << shift_) - 1),
      slot_mask_(mask_ >> shift_),
      tags_(std::min((size - 1) >> shift, slot_mask_) + 1),
      bytes_(std::make_unique_for_overwrite<uint8_t[]>(tags_.size() << shift_)),
      decode_(std::move(decode)) {
  for (std::atomic<uint64_t>& tag : tags_) tag.store(kNoBlock, std::memory_order_relaxed);
}

uint8_t BlockCache::refill(uint64_t offset) const {
  const uint64_t block = offset >> shift_;
  const uint64_t start = block << shift_;
  const std::string content = decode_(block);

  const std::scoped_lock lock(refilling_);
  std::atomic<uint64_t>& tag = tags_[block & slot_mask_];
  const uint64_t refills = (tag.load(std::memory_order_relaxed) & ~kNoBlock) + kOneRefill;
  tag.store(refills | kNoBlock, std::memory_order_relaxed);
  uint8_t* into = &bytes_[start & mask_];
#pragma GCC unroll 8
  for (const char byte : content) {
    std::atomic_ref(*into++).store(static_cast<uint8_t>(byte), std::memory_order_release);
  }
  tag.store(refills | block, std::memory_order_release);
  return static_cast<uint8_t>(content[offset - start]);
}

}  // namespace fg

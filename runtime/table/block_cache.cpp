#include "runtime/table/block_cache.h"

#include <algorithm>

#include "base/bytes.h"

namespace fg {

BlockCache::BlockCache(const TableImage& image, uint64_t capacity)
    : image_(image),
      shift_(image.header().block_shift),
      mask_(std::max(capacity, uint64_t{1} << shift_) - 1),
      tags_(std::min(image.block_count(), (mask_ >> shift_) + 1)),
      words_(std::make_unique_for_overwrite<uint64_t[]>((tags_.size() << shift_) / 8)) {}

uint64_t BlockCache::refill(uint64_t offset) const {
  const uint64_t block = offset >> shift_;
  const uint64_t start = block << shift_;
  const std::string content = image_.decode(block);
  const auto word_at = [&content](size_t at) {
    if (at + 8 <= content.size()) return load_little<uint64_t>(&content[at]);
    return load_little<uint64_t>(content.substr(at).append(8, '\0').data());
  };

  const std::scoped_lock lock(refilling_);
  std::atomic<uint64_t>& tag = tags_[(start & mask_) >> shift_];
  uint64_t* words = &words_[(start & mask_) / 8];
  const uint64_t empty = ((tag.load(std::memory_order_relaxed) >> 32) + 1) << 32;
  tag.store(empty, std::memory_order_relaxed);
  for (size_t at = 0; at < content.size(); at += 8) {
    std::atomic_ref(words[at / 8]).store(word_at(at), std::memory_order_release);
  }
  tag.store(empty + block + 1, std::memory_order_release);
  return word_at(offset - start);
}

}  // namespace fg

#include "generator/store/block_writer.h"

#include <algorithm>

namespace fg {
namespace {

uint64_t bytes_to_boundary(uint64_t offset, uint64_t block_bytes) { return -offset % block_bytes; }

}  // namespace

bool Part::covers(uint64_t offset, uint64_t end) const {
  constexpr uint64_t kBlockBytes = uint64_t{1} << kBlockShift;
  const uint64_t head_bytes = std::min(end - offset, bytes_to_boundary(offset, kBlockBytes));
  const uint64_t rest = end - offset - head_bytes;
  return head.size() == head_bytes && frames.size() == rest / kBlockBytes &&
         tail.size() == rest % kBlockBytes;
}

BlockWriter::BlockWriter(uint64_t offset, unsigned block_shift)
    : block_bytes_(size_t{1} << block_shift), head_bytes_(bytes_to_boundary(offset, block_bytes_)) {}

void BlockWriter::append(std::string_view content) {
  const auto fill = [&content](std::string& bytes, size_t size) {
    const std::string_view taken = content.substr(0, size - bytes.size());
    bytes += taken;
    content.remove_prefix(taken.size());
  };
  fill(part_.head, head_bytes_);
  while (!content.empty()) {
    fill(part_.tail, block_bytes_);
    if (part_.tail.size() == block_bytes_) compress_tail();
  }
}

void BlockWriter::append(Part part) {
  append(part.head);
  std::ranges::move(part.frames, std::back_inserter(part_.frames));
  append(part.tail);
}

std::vector<std::string> BlockWriter::take_frames() {
  if (!part_.tail.empty()) compress_tail();
  return std::move(part_.frames);
}

void BlockWriter::compress_tail() {
  part_.frames.push_back(compressor_.compress(part_.tail));
  part_.tail.clear();
}

}  // namespace fg

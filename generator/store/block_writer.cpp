#include "generator/store/block_writer.h"

#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>

#include "base/error.h"

namespace fg {
namespace {

constexpr int kLevel = 3;

size_t checked(size_t result) {
  if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation) throw std::bad_alloc();
  if (ZSTD_isError(result) != 0) fail(Fault::system, "cannot compress: ", ZSTD_getErrorName(result));
  return result;
}

uint64_t bytes_to_boundary(uint64_t offset, uint64_t block_bytes) { return -offset % block_bytes; }

}  // namespace

bool Part::covers(uint64_t offset, uint64_t end) const {
  constexpr uint64_t kBlockBytes = uint64_t{1} << kBlockShift;
  const uint64_t head_bytes = std::min(end - offset, bytes_to_boundary(offset, kBlockBytes));
  const uint64_t rest = end - offset - head_bytes;
  return head.size() == head_bytes && frames.size() == rest / kBlockBytes &&
         tail.size() == rest % kBlockBytes;
}

void Compressor::FreeContext::operator()(ZSTD_CCtx* context) const { ZSTD_freeCCtx(context); }

Compressor::Compressor() : context_(ZSTD_createCCtx()) {
  if (!context_) throw std::bad_alloc();
  checked(ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, kLevel));
  checked(ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1));  // for `zstd -t`
}

std::string Compressor::compress(std::string_view block) {
  const size_t room = ZSTD_compressBound(block.size());
  const auto frame = std::make_unique_for_overwrite<char[]>(room);
  return {frame.get(),
          checked(ZSTD_compress2(context_.get(), frame.get(), room, block.data(), block.size()))};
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

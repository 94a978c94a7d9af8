#include "generator/store/table_writer.h"

#include <zstd.h>
#include <zstd_errors.h>

#include "base/error.h"
#include "os/atomic_file.h"
#include "os/threads.h"
#include "tables/format.h"

namespace fg {
namespace {

// A task compresses this much content with one Compressor. A batch of tasks is written at once.
constexpr uint64_t kTaskBytes = 256 << 10;
constexpr uint64_t kBatchTasksPerThread = 8;

size_t zstd_checked(size_t result) {
  if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation) throw std::bad_alloc();
  if (ZSTD_isError(result) != 0) fail(Fault::system, "cannot compress: ", ZSTD_getErrorName(result));
  return result;
}

// The header and the index are written last, as they hold the frames' sizes and checksums.
Header write_table(const NewTable& table, const std::function<void(uint64_t, std::string_view)>& write_at) {
  std::vector<FrameNote> notes(blocks_for(content_bytes(table.header.content), table.header.block_shift));
  const uint64_t task_blocks = blocks_for(kTaskBytes, table.header.block_shift);
  const uint64_t batch_blocks = task_blocks * kBatchTasksPerThread * static_cast<uint64_t>(table.threads);
  uint64_t offset = encode_front(table.header, notes).size();
  for (uint64_t first = 0; first < notes.size(); first += batch_blocks) {
    const uint64_t end = std::min(first + batch_blocks, notes.size());
    std::vector<std::string> written((end - first + task_blocks - 1) / task_blocks);
    parallel_for(written.size(), table.threads, [&](uint64_t task) {
      Compressor compressor(table.level.value_or(kDefaultZstdLevel));
      std::string frames;
      const uint64_t start = first + task * task_blocks;
      for (uint64_t block = start; block < std::min(start + task_blocks, end); ++block) {
        const std::string frame = table.level ? compressor.compress(table.block(block)) : table.block(block);
        notes[block] = note_of(frame);
        frames += frame;
      }
      written[task] = std::move(frames);
    });
    for (const std::string& frames : written) write_at(std::exchange(offset, offset + frames.size()), frames);
  }
  const std::string front = encode_front(table.header, notes);
  write_at(0, front);
  return decode_header(front, "the new table");
}

}  // namespace

Header save_table(const NewTable& table, const std::string& path) {
  const Replacement file(path);
  Header header = write_table(table, std::bind_front(&Replacement::write_at, &file));
  file.commit();
  return header;
}

std::string encode_table(const NewTable& table, uint64_t frame_bytes) {
  std::string file;
  write_table(table, [&](uint64_t offset, std::string_view bytes) {
    if (file.empty()) file.reserve(offset + frame_bytes);
    file.resize(std::max<uint64_t>(file.size(), offset + bytes.size()));
    bytes.copy(&file[offset], bytes.size());
  });
  return file;
}

Compressor::Compressor(int level) : context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
  if (!context_) throw std::bad_alloc();
  zstd_checked(ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, level));
  zstd_checked(ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1));  // for `zstd -t`
}

std::string Compressor::compress(std::string_view block) {
  const size_t room = ZSTD_compressBound(block.size());
  const auto frame = std::make_unique_for_overwrite<char[]>(room);
  return {frame.get(),
          zstd_checked(ZSTD_compress2(context_.get(), frame.get(), room, block.data(), block.size()))};
}

}  // namespace fg

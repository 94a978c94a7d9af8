// Compressing a table's blocks and writing its file. The bytes do not depend on the number of threads.
#pragma once

#include <functional>
#include <memory>

#include "tables/header.h"

struct ZSTD_CCtx_s;

namespace fg {

constexpr int kDefaultZstdLevel = 3;

struct NewTable {
  Header header;  // the writer fills in the file's size and the index's checksum
  /// The content of a block. Several threads may call it at once, each for its own block.
  std::function<std::string(uint64_t index)> block;
  std::optional<int> level = kDefaultZstdLevel;  // none if `block` gives frames that are compressed already
  int threads = 1;
};

/// Replaces the file atomically, holding only a few MiB for each thread. Returns the header that it wrote.
Header save_table(const NewTable& table, const std::string& path);

/// The same bytes, in memory. If the size of all the frames is known, the result is never copied to grow.
std::string encode_table(const NewTable& table, uint64_t frame_bytes = 0);

/// Makes one zstd frame of each block.
class Compressor {
 public:
  /// About what one takes at the default level, with its buffers.
  static constexpr uint64_t kMemoryBytes = 512 << 10;

  explicit Compressor(int level = kDefaultZstdLevel);
  std::string compress(std::string_view block);

 private:
  std::unique_ptr<ZSTD_CCtx_s, size_t (*)(ZSTD_CCtx_s*)> context_;
};

}  // namespace fg

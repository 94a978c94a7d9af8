// Cuts a table's content into blocks and compresses them.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "generator/store/table_writer.h"

namespace fg {

/// A stretch of content, with the whole blocks in it compressed. The bytes before and after those share their
/// blocks with the neighbouring stretches, so they wait until the parts are joined.
struct Part {
  std::string head;
  std::vector<std::string> frames = {};
  std::string tail = {};

  /// Whether it has the shape of the content from `offset` to `end`.
  bool covers(uint64_t offset, uint64_t end) const;
};

class BlockWriter {
 public:
  /// For the content from this offset on.
  explicit BlockWriter(uint64_t offset = 0, unsigned block_shift = kBlockShift);

  void append(std::string_view content);
  void append(Part part);

  Part take_part() { return std::move(part_); }
  /// The frames of a whole table. The last block may be short.
  std::vector<std::string> take_frames();

 private:
  void compress_tail();

  size_t block_bytes_, head_bytes_;
  Part part_;
  Compressor compressor_;
};

}  // namespace fg

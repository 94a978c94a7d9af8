// The table file, format 1. docs/format.md describes it in full.
//
// A table is a zstd stream: a header and a block index in skippable frames, then one frame for each block of
// content. Integers are little-endian, and checksums are XXH64.
//
//   offset  size
//        0     4  0x184D2A50, a skippable frame
//        4     4  the size of the rest of the frame, 112
//        8     8  "FOREGONE"
//       16     4  format version
//       20     1  game: 1 TwoFour, 2 octal
//       21     1  log2 of the size of a block, 8 to 20
//       22     2  the largest Grundy value; above 255, each value takes two bytes
//       24    40  the digits of the octal code, from the one before the point
//       64     8  the most piles, or the largest heap
//       72     8  the proved threshold, or preperiod
//       80     8  the proved period (2 for TwoFour), or 0
//       88     8  the first heap with the largest Grundy value
//       96     8  the size of the file
//      104     8  checksum of the index frame
//      112     8  checksum of the bytes above
//      120     4  0x184D2A51, a skippable frame
//      124     4  the size of the rest of the frame, 16 a block
//      128        for each block, where its frame ends in the file (8), and the frame's checksum (8)
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tables/game.h"

namespace fg {

constexpr uint32_t kFormatVersion = 1;

/// A cold probe decodes a whole block. At 16 KiB that takes microseconds, and a block still holds enough rows
/// for zstd to find their repeats.
constexpr unsigned kBlockShift = 14;

struct Header {
  Rules rules;
  uint64_t max = 0;  // the most piles, or the largest heap
  std::optional<Repetition> repetition = std::nullopt;
  Grundy largest_value = 0;
  uint64_t largest_value_heap = 0;
  unsigned block_shift = kBlockShift;

  uint64_t value_bytes() const { return largest_value > 0xff ? 2 : 1; }
  uint64_t content_bytes() const;
  /// TwoFour states, or heaps.
  uint64_t states() const;
};

/// A whole file, from the compressed frames of its blocks.
std::string encode_table(const Header& header, std::span<const std::string> frames);

/// The bytes of a file, with header and index checked. Whatever is wrong with them is a damaged_table error.
class TableImage {
 public:
  /// The bytes must outlive the image. The name is for messages.
  TableImage(std::string_view bytes, std::string name);

  const Header& header() const { return header_; }
  const std::string& name() const { return name_; }
  uint64_t file_bytes() const { return bytes_.size(); }
  uint64_t content_bytes() const { return content_bytes_; }
  uint64_t block_count() const { return ((content_bytes_ - 1) >> header_.block_shift) + 1; }

  /// A block's compressed frame, with its checksum checked.
  std::string_view frame(uint64_t block) const;
  std::string decode(uint64_t block) const;

  [[noreturn]] void fail_damaged(std::string_view why) const;

 private:
  void check_preamble() const;
  void read_fields();
  void check_index() const;
  uint64_t frame_start(uint64_t block) const;

  std::string_view bytes_;
  std::string name_;
  Header header_;
  uint64_t content_bytes_ = 0;
};

}  // namespace fg

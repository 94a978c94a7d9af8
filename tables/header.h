// The header frame of a table file. Integers are little-endian, and checksums are XXH64. docs/format.md
// describes the whole file.
//
//   offset  size
//        0     4  0x184D2A50, a skippable zstd frame
//        4     4  the size of the rest of the frame, 112
//        8     8  "FOREGONE"
//       16     4  format version
//       20     1  game: 1 TwoFour, 2 a heap game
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
#pragma once

#include "tables/content.h"

namespace fg {

constexpr uint32_t kNewestFormat = 1;

/// A cold probe decodes a whole block. At 16 KiB that takes microseconds, and a block still holds enough rows
/// for zstd to find their repeats.
constexpr unsigned kBlockShift = 14;

/// A skippable frame starts with its magic number and the size of the rest.
constexpr size_t kFramePrefixBytes = 8;

struct Header {
  Content content;
  uint32_t format = 1;
  unsigned block_shift = kBlockShift;
  uint64_t file_bytes = 0;
  uint64_t index_checksum = 0;
};

std::string encode_header(const Header& header);

/// Reads the front of a file. Whatever is wrong with it is a damaged_table error, which uses the name.
Header decode_header(std::string_view file, std::string_view name);

/// The size of the header frame at the front of a file.
uint64_t header_bytes(std::string_view file);

[[noreturn]] void fail_damaged(std::string_view name, std::string_view why);

}  // namespace fg

#include "tables/format.h"

#include <zstd.h>

#include <algorithm>

#include "base/bytes.h"
#include "base/checksum.h"
#include "base/error.h"
#include "tables/twofour_fold.h"
#include "tables/twofour_index.h"

namespace fg {
namespace {

constexpr uint32_t kHeaderMagic = 0x184D2A50;
constexpr uint32_t kIndexMagic = 0x184D2A51;
constexpr std::string_view kSignature = "FOREGONE";
constexpr uint8_t kTwoFourGame = 1;
constexpr uint8_t kOctalGame = 2;

constexpr size_t kFramePrefix = 8;  // a skippable frame's magic and size
constexpr size_t kPreambleBytes = 20;
constexpr size_t kHeaderBytes = 120;
constexpr size_t kEntryBytes = 16;

constexpr uint64_t entry_offset(uint64_t block) { return kHeaderBytes + kFramePrefix + kEntryBytes * block; }

// Whether a lookup can trust the fields: the table's range and its repetition keep every index inside it.
bool is_within_limits(const Header& header) {
  if (header.block_shift < 8 || header.block_shift > 20) return false;
  if (header.max > (header.rules ? kLongestTableHeap : kMostTablePiles)) return false;
  if (header.largest_value_heap > header.max || (header.rules && !header.rules->is_valid())) return false;
  if (!header.repetition) return true;
  const auto [start, period] = *header.repetition;
  if (start > header.max || period > header.max) return false;
  if (header.rules) return heap_to_prove(*header.rules, *header.repetition) <= header.max;
  return period == 2 && piles_to_prove(static_cast<int64_t>(start)) <= static_cast<int64_t>(header.max);
}

}  // namespace

uint64_t Header::content_bytes() const {
  return rules ? states() * value_bytes() : row_count(static_cast<int64_t>(max)) * kRowBytes;
}

uint64_t Header::states() const { return rules ? max + 1 : state_count(static_cast<int64_t>(max)); }

std::string encode_table(const Header& header, std::span<const std::string> frames) {
  std::string index;
  append_little(index, kIndexMagic);
  append_little(index, static_cast<uint32_t>(kEntryBytes * frames.size()));
  uint64_t end = entry_offset(frames.size());
  for (const std::string& frame : frames) {
    end += frame.size();
    append_little(index, end);
    append_little(index, checksum(frame));
  }

  std::string file;
  file.reserve(end);
  append_little(file, kHeaderMagic);
  append_little<uint32_t>(file, kHeaderBytes - kFramePrefix);
  file += kSignature;
  append_little(file, kFormatVersion);
  append_little(file, header.rules ? kOctalGame : kTwoFourGame);
  append_little(file, static_cast<uint8_t>(header.block_shift));
  append_little(file, header.largest_value);
  for (const uint8_t digit : header.rules.value_or(Octal{}).digits) append_little(file, digit);
  const auto [start, period] = header.repetition.value_or(Repetition{});
  for (const uint64_t field : {header.max, start, period, header.largest_value_heap, end, checksum(index)}) {
    append_little(file, field);
  }
  seal(file);
  file += index;
  for (const std::string& frame : frames) file += frame;
  return file;
}

TableImage::TableImage(std::string_view bytes, std::string name) : bytes_(bytes), name_(std::move(name)) {
  check_preamble();
  read_fields();
  check_index();
}

void TableImage::fail_damaged(std::string_view why) const {
  fail(Fault::damaged_table, name_, " is damaged: ", why);
}

// Every format keeps the first 20 bytes, and ends its header frame with a checksum.
void TableImage::check_preamble() const {
  if (bytes_.empty()) fail(Fault::damaged_table, name_, " is empty");
  if (bytes_.size() < kPreambleBytes) fail(Fault::damaged_table, name_, " is cut short, or is not a table");
  if (load_little<uint32_t>(bytes_.data()) != kHeaderMagic || bytes_.substr(8, 8) != kSignature) {
    fail(Fault::damaged_table, name_, " is not a foregone table, or its first bytes are damaged");
  }
  const uint64_t size = kFramePrefix + load_little<uint32_t>(&bytes_[4]);
  const bool intact = size <= bytes_.size() && is_sealed(bytes_.substr(0, size));
  const auto version = load_little<uint32_t>(&bytes_[16]);
  if (version > kFormatVersion) {
    fail(Fault::damaged_table, name_, intact ? " is" : " is damaged, or", " from a newer format (", version,
         "); this release reads format ", kFormatVersion);
  }
  if (bytes_.size() < kHeaderBytes) fail_damaged("it is cut short, inside its header");
  if (!intact) fail_damaged("the header's checksum is wrong");
  if (version != kFormatVersion || size != kHeaderBytes) {
    fail_damaged("the header's version or size is wrong");
  }
}

void TableImage::read_fields() {
  const auto field = [this](size_t offset) { return load_little<uint64_t>(&bytes_[offset]); };
  const auto game = load_little<uint8_t>(&bytes_[20]);
  if (game == kOctalGame) {
    auto& digits = header_.rules.emplace().digits;
    std::memcpy(digits.data(), &bytes_[24], digits.size());
  }
  header_.block_shift = load_little<uint8_t>(&bytes_[21]);
  header_.largest_value = load_little<uint16_t>(&bytes_[22]);
  header_.max = field(64);
  if (field(80) != 0) header_.repetition = Repetition{field(72), field(80)};
  header_.largest_value_heap = field(88);
  if ((game != kTwoFourGame && game != kOctalGame) || !is_within_limits(header_)) {
    fail_damaged("a field of the header is out of range");
  }
  if (field(96) != bytes_.size()) {
    fail_damaged(concat(field(96) > bytes_.size() ? "it is cut short" : "it is too long", ", with ",
                        bytes_.size(), " bytes instead of ", field(96)));
  }
  content_bytes_ = header_.content_bytes();
}

void TableImage::check_index() const {
  if (entry_offset(block_count()) > bytes_.size()) fail_damaged("the block index does not fit in the file");
  const std::string_view index = bytes_.substr(kHeaderBytes, entry_offset(block_count()) - kHeaderBytes);
  if (checksum(index) != load_little<uint64_t>(&bytes_[104])) fail_damaged("the index's checksum is wrong");
  if (load_little<uint32_t>(index.data()) != kIndexMagic ||
      load_little<uint32_t>(&index[4]) != index.size() - kFramePrefix ||
      frame_start(block_count()) != bytes_.size()) {
    fail_damaged("the block index does not match the file");
  }
}

uint64_t TableImage::frame_start(uint64_t block) const {
  return block == 0 ? entry_offset(block_count()) : load_little<uint64_t>(&bytes_[entry_offset(block - 1)]);
}

std::string_view TableImage::frame(uint64_t block) const {
  const uint64_t start = frame_start(block);
  const uint64_t end = frame_start(block + 1);
  if (start >= end || end > bytes_.size()) fail_damaged(concat("block ", block, " lies outside the file"));
  const std::string_view frame = bytes_.substr(start, end - start);
  if (checksum(frame) != load_little<uint64_t>(&bytes_[entry_offset(block) + 8])) {
    fail_damaged(concat("the checksum of block ", block, " is wrong"));
  }
  return frame;
}

// The size comes from the header, whatever the frame declares. Only today's frames go to the library, which
// may also hold decoders for its old formats.
std::string TableImage::decode(uint64_t block) const {
  const std::string_view compressed = frame(block);
  const uint64_t block_bytes = uint64_t{1} << header_.block_shift;
  std::string content(std::min(block_bytes, content_bytes_ - block * block_bytes), '\0');
  if (compressed.size() < 4 || load_little<uint32_t>(compressed.data()) != ZSTD_MAGICNUMBER ||
      ZSTD_findFrameCompressedSize(compressed.data(), compressed.size()) != compressed.size() ||
      ZSTD_decompress(content.data(), content.size(), compressed.data(), compressed.size()) !=
          content.size()) {
    fail_damaged(concat("block ", block, " does not decode"));
  }
  return content;
}

}  // namespace fg

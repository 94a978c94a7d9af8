#include "runtime/input/source.h"

#include <algorithm>
#include <cstring>

#include "base/error.h"

namespace fg {
namespace {

constexpr size_t kMaxBytesForUnit = 3;  // of UTF-8, for one unit of UTF-16

// Surrogates are encoded one by one. No number or separator needs them.
char* put_utf8(char* out, unsigned unit) {
  if (unit < 0x80) {
    *out++ = static_cast<char>(unit);
    return out;
  }
  if (unit >= 0x800) *out++ = static_cast<char>(0xe0 | unit >> 12);
  *out++ = static_cast<char>(unit >= 0x800 ? 0x80 | (unit >> 6 & 0x3f) : 0xc0 | unit >> 6);
  *out++ = static_cast<char>(0x80 | (unit & 0x3f));
  return out;
}

}  // namespace

Source::Source(int descriptor, std::string name, std::function<void()> before_read)
    : descriptor_(descriptor),
      name_(std::move(name)),
      before_read_(std::move(before_read)),
      buffer_(std::make_unique_for_overwrite<char[]>(kBufferBytes)),
      buffered_(buffer_.get(), 0) {}

bool Source::starts_with(std::string_view bytes) {
  for (size_t i = 0; i < bytes.size(); ++i) {
    if (peek(i) != static_cast<uint8_t>(bytes[i])) return false;
  }
  return true;
}

std::string Source::peek_digits(size_t max_digits) {
  std::string digits;
  while (digits.size() < max_digits && is_digit(peek(digits.size()))) digits += buffered_[digits.size()];
  return digits;
}

void Source::detect_encoding() {
  if (starts_with("\xef\xbb\xbf")) return skip(3);
  if (!starts_with("\xff\xfe") && !starts_with("\xfe\xff")) return;
  encoding_ = peek() == 0xff ? Encoding::utf16_little : Encoding::utf16_big;
  if (buffer_) {
    untranslated_ = buffered_.substr(2);
  } else {
    unread_text_ = buffered_.substr(2);
    buffer_ = std::make_unique_for_overwrite<char[]>(kBufferBytes);
    ended_ = false;
  }
  skip(buffered_.size());
}

bool Source::fill(size_t wanted) {
  while (buffered_.size() < wanted && !ended_) {
    const size_t kept = buffered_.size();
    std::memmove(buffer_.get(), buffered_.data(), kept);
    buffered_ = {buffer_.get(), kept};
    const size_t room = std::min(kBufferBytes - kept, kFirstReadBytes + bytes_read_ / 16);
    const size_t added =
        encoding_ == Encoding::utf8 ? read(&buffer_[kept], room) : read_utf16(&buffer_[kept], room);
    buffered_ = {buffer_.get(), kept + added};
    bytes_read_ += added;
    ended_ = added == 0;
  }
  return buffered_.size() >= wanted;
}

size_t Source::read(char* into, size_t room) {
  if (descriptor_ < 0) {
    const size_t size = unread_text_.copy(into, room);
    unread_text_.remove_prefix(size);
    return size;
  }
  if (before_read_) before_read_();
  return read_some(descriptor_, {into, room}, name_);
}

size_t Source::read_utf16(char* into, size_t room) {
  while (untranslated_.size() < 2) {
    const size_t size = read(into, room);
    untranslated_.append(into, size);
    if (size != 0) continue;
    if (untranslated_.empty()) return 0;
    untranslated_ = encoding_ == Encoding::utf16_little ? "\xfd\xff" : "\xff\xfd";  // half a unit is U+FFFD
  }
  const size_t units = std::min(untranslated_.size() / 2, room / kMaxBytesForUnit);
  const size_t low = encoding_ == Encoding::utf16_little ? 0 : 1;
  const auto byte = [this](size_t at) { return unsigned{static_cast<uint8_t>(untranslated_[at])}; };
  char* out = into;
  for (size_t at = 0; at < 2 * units; at += 2) out = put_utf8(out, byte(at + low) | byte(at + 1 - low) << 8);
  untranslated_.erase(0, 2 * units);
  return static_cast<size_t>(out - into);
}

std::optional<FileRange> Source::rest_of_file() const {
  if (ended_ || encoding_ != Encoding::utf8) return std::nullopt;
  return fg::rest_of_file(descriptor_, buffered_.size());
}

void Source::advance(uint64_t bytes) {
  if (bytes > buffered_.size()) seek(descriptor_, rest_of_file().value().offset + bytes, name_);
  skip(static_cast<size_t>(std::min<uint64_t>(bytes, buffered_.size())));
}

}  // namespace fg

// Input as UTF-8 bytes, however it was saved, through a buffer of fixed size.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "os/file.h"

namespace fg {

/// No reader looks further ahead than this.
constexpr size_t kMaxWordBytes = 1024;

class Source {
 public:
  static constexpr int kEnd = -1;

  /// Reads a descriptor, which stays the caller's. `before_read` runs each time that reading might wait.
  Source(int descriptor, std::string name, std::function<void()> before_read = {});
  /// Reads text, which must outlive the source.
  Source(std::string_view text, std::string name) : name_(std::move(name)), buffered_(text), ended_(true) {}

  const std::string& name() const { return name_; }

  /// Drops a byte order mark, and translates from here on if it says UTF-16. Call it first, or not at all.
  void detect_encoding();

  /// A byte a little way ahead, or kEnd. It reads only as far as it must.
  int peek(size_t ahead = 0) {
    return ahead < buffered_.size() || fill(ahead + 1) ? static_cast<uint8_t>(buffered_[ahead]) : kEnd;
  }
  bool starts_with(std::string_view bytes);
  /// The digits that come next.
  std::string peek_digits(size_t max_digits);

  /// The unread bytes that are in the buffer.
  std::string_view buffered() const { return buffered_; }
  /// Appends input to the buffer. False at the end of the input, or with the buffer half full.
  bool read_more() { return buffered_.size() < kBufferBytes / 2 && fill(buffered_.size() + 1); }
  /// Passes over buffered bytes.
  void skip(size_t bytes) { buffered_.remove_prefix(bytes); }

  /// The rest of the input, buffered bytes included, if it can be read straight from a file.
  std::optional<FileRange> rest_of_file() const;
  /// Passes over bytes. If they are more than the buffer holds, rest_of_file() must have them.
  void advance(uint64_t bytes);

 private:
  static constexpr size_t kBufferBytes = size_t{64} << 10;
  // Reads start small and grow: for a contest's input, touching a new page costs more than another read.
  static constexpr size_t kFirstReadBytes = size_t{12} << 10;

  static_assert(kMaxWordBytes * 4 < kFirstReadBytes && kFirstReadBytes < kBufferBytes / 2,
                "a read always has room");

  bool fill(size_t wanted);
  size_t read(char* into, size_t room);
  size_t read_utf16(char* into, size_t room);

  int descriptor_ = -1;
  std::string name_;
  std::function<void()> before_read_;
  std::unique_ptr<char[]> buffer_;
  std::string_view buffered_;
  size_t bytes_read_ = 0;
  bool ended_ = false;

  enum class Encoding { utf8, utf16_little, utf16_big } encoding_ = Encoding::utf8;
  std::string untranslated_;
  std::string_view unread_text_;  // if it is UTF-16 in memory
};

}  // namespace fg

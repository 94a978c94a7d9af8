// Files by descriptor. Streams and their locales would double the runtime's start-up time.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

namespace fg {

/// An open file, closed on destruction.
class File {
 public:
  /// Opens with the flags of open(2), or fails.
  File(const std::string& path, int flags);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

/// Writes all the bytes, or fails with a message that names the file.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// Buffered text for a descriptor. The owner calls flush(), as a destructor could not report a failure.
class Output {
 public:
  Output(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}

  template <class... Parts>
  void print(const Parts&... parts) {
    (append(buffer_, parts), ...);
    if (buffer_.size() >= kFull) flush();
  }

  /// The same as print(), but long text is not copied.
  void write(std::string_view text);
  void flush();

 private:
  static constexpr size_t kFull = size_t{64} << 10;

  int descriptor_;
  std::string name_;
  std::string buffer_;
};

}  // namespace fg

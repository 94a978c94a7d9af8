// Where results go. Streams and their locales would double the runtime's start-up time.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/text.h"

namespace fg {

/// Takes a remark for the user that is not an error.
using Notify = std::function<void(const std::string&)>;

/// Buffered text. The owner calls flush(), as a destructor could not report a failure.
class Output {
 public:
  using Sink = std::function<void(std::string_view)>;

  explicit Output(Sink sink) : sink_(std::move(sink)) {}

  template <class... Parts>
  void print(const Parts&... parts) {
    (append(buffer_, parts), ...);
    if (buffer_.size() >= kFullBytes) flush();
  }

  /// The same as print(), but long text is not copied.
  void write(std::string_view text);
  void flush();

 private:
  static constexpr size_t kFullBytes = size_t{64} << 10;
  static constexpr size_t kMaxCopiedBytes = size_t{4} << 10;

  Sink sink_;
  std::string buffer_;
};

/// All that `write` prints.
std::string written_by(const std::function<void(Output&)>& write);

}  // namespace fg

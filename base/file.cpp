#include "base/file.h"

#include <fcntl.h>
#include <unistd.h>

#include <utility>

#include "base/error.h"

namespace fg {

File::File(const std::string& path, int flags) : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) fail_errno((flags & O_ACCMODE) == O_RDONLY ? "read" : "write", path);
}

File::~File() { ::close(descriptor_); }

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail_errno("write", name);
    if (written > 0) bytes.remove_prefix(static_cast<size_t>(written));
  }
}

void Output::write(std::string_view text) {
  if (text.size() < kFull / 16) return print(text);
  flush();
  write_all(descriptor_, text, name_);
}

void Output::flush() {
  // The buffer is taken first, so that text which failed once is not written twice.
  std::string text = std::exchange(buffer_, {});
  write_all(descriptor_, text, name_);
  text.clear();
  buffer_ = std::move(text);
}

}  // namespace fg

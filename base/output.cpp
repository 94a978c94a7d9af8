#include "base/output.h"

#include <utility>

namespace fg {

void Output::write(std::string_view text) {
  if (text.size() < kMaxCopiedBytes) return print(text);
  flush();
  sink_(text);
}

void Output::flush() {
  // The buffer is taken first, so that text which failed once is not written twice.
  std::string text = std::exchange(buffer_, {});
  sink_(text);
  text.clear();
  buffer_ = std::move(text);
}

std::string written_by(const std::function<void(Output&)>& write) {
  std::string text;
  Output out([&text](std::string_view part) { text += part; });
  write(out);
  out.flush();
  return text;
}

}  // namespace fg

#pragma once

#include <charconv>
#include <chrono>
#include <optional>

#include "base/text.h"

namespace fg {

using Seconds = std::chrono::duration<double>;

/// A time so long from now, or never.
class Deadline {
 public:
  explicit Deadline(std::optional<Seconds> wait = {}) : wait_(wait) {}

  Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }
  double share_passed() const { return wait_ ? elapsed() / *wait_ : 0; }
  bool has_passed() const { return share_passed() >= 1; }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<Seconds> wait_;
};

/// A time written as 2.5, 1e3 or 2^10; no time at all for any other text.
inline Seconds parse_seconds(std::string_view text) {
  double seconds = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
  const bool is_read = error == std::errc() && end == text.data() + text.size();
  return Seconds(is_read ? seconds : static_cast<double>(parse_size(text).value_or(0)));
}

}  // namespace fg

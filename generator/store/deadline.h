#pragma once

#include <chrono>
#include <optional>

namespace fg {

using Seconds = std::chrono::duration<double>;

/// A time so long from now, or never.
class Deadline {
 public:
  explicit Deadline(std::optional<Seconds> wait) : wait_(wait) {}

  Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }
  bool has_passed() const { return wait_ && elapsed() >= *wait_; }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<Seconds> wait_;
};

}  // namespace fg

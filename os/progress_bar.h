#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace fg {

/// A bar on stderr, if that is a terminal and the work is long. Any thread may use it.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void show(double share_done);
  /// Clears the line, for a message. The bar comes back with the next show().
  void erase();

 private:
  using Clock = std::chrono::steady_clock;

  bool on_terminal_;
  std::mutex mutex_;
  Clock::time_point start_ = Clock::now(), last_drawn_ = start_;
  bool visible_ = false;
};

}  // namespace fg

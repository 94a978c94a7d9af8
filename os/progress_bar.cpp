#include "os/progress_bar.h"

#include <unistd.h>

#include <cstdio>

namespace fg {

ProgressBar::ProgressBar() : on_terminal_(::isatty(STDERR_FILENO) != 0) {}

void ProgressBar::show(double share_done) {
  constexpr int kWidth = 40;
  if (!on_terminal_) return;
  const std::scoped_lock lock(mutex_);
  if (Clock::now() - last_drawn_ < std::chrono::milliseconds(100)) return;
  last_drawn_ = Clock::now();
  visible_ = true;
  const std::string bar(static_cast<size_t>(share_done * kWidth), '#');
  std::fprintf(stderr, "\r[%-*s] %3.0f%%  %.0f s", kWidth, bar.c_str(), 100 * share_done,
               std::chrono::duration<double>(last_drawn_ - start_).count());
}

void ProgressBar::erase() {
  const std::scoped_lock lock(mutex_);
  if (visible_) std::fputs("\r\x1b[K", stderr);
  visible_ = false;
}

}  // namespace fg

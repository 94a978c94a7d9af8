// Surviving a crash in a user's code for long enough to report it. Not library code: it handles signals.
#pragma once

#include <functional>

namespace fg {

/// While one lives, a signal of a crash inside run() ends only that call. Elsewhere it ends the program.
class CrashGuard {
 public:
  CrashGuard();
  CrashGuard(const CrashGuard&) = delete;
  CrashGuard& operator=(const CrashGuard&) = delete;
  ~CrashGuard();

  /// Returns 0, or the signal; in which case the code's destructors have not run. Any thread may call it.
  static int run(const std::function<void()>& code);
};

}  // namespace fg

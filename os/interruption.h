// For a program that must tidy up before Ctrl-C ends it. Not library code: a signal needs a global flag.
#pragma once

namespace fg {

/// While it lives, SIGINT, SIGTERM, SIGHUP and SIGQUIT are only noted. On destruction, one that was noted
/// ends the program as it would have.
class DeferredInterruption {
 public:
  DeferredInterruption();
  DeferredInterruption(const DeferredInterruption&) = delete;
  DeferredInterruption& operator=(const DeferredInterruption&) = delete;
  ~DeferredInterruption();

  /// Throws if a signal was noted, so that the stack unwinds as far as the destructor.
  static void unwind_if_noted();
};

}  // namespace fg

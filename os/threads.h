// Plain threads, rather than OpenMP's: the runtime may load only the C library, and OpenMP ends the program
// when it cannot start a thread, or when an exception leaves one.
#pragma once

#include <pthread.h>

#include <cstdint>
#include <functional>
#include <vector>

namespace fg {

/// Threads that run `work`, and are joined on destruction. There may be fewer than were asked for: a sandbox
/// or a web page allows none. So the owner must be able to do all the work itself.
class ThreadGroup {
 public:
  /// A standard thread's stack is eight times this, and under a memory limit would crowd out its buffers.
  static constexpr size_t kStackBytes = size_t{1} << 20;

  /// The work must not throw.
  ThreadGroup(uint64_t count, std::function<void()> work);
  ThreadGroup(const ThreadGroup&) = delete;
  ThreadGroup& operator=(const ThreadGroup&) = delete;
  ~ThreadGroup();

  size_t size() const { return threads_.size(); }

 private:
  std::function<void()> work_;
  std::vector<pthread_t> threads_;
};

/// Calls body(0) to body(count - 1) on up to `threads` threads, handing them out in order. After an exception
/// no more are started, and it is thrown again here. But a thread that runs out of memory only retires, and
/// its call is made again once the others have ended.
void parallel_for(uint64_t count, int threads, const std::function<void(uint64_t)>& body);

}  // namespace fg

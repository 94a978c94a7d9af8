// Standard threads, rather than OpenMP's: the runtime may load only the C library, and OpenMP ends the
// program when it cannot start a thread, or when an exception leaves one.
#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace fg {

/// Starts so many threads that run `work`, or as many as the system allows: a sandbox may allow none.
template <class Work>
std::vector<std::jthread> start_helpers(uint64_t count, Work work) {
  std::vector<std::jthread> helpers;
  try {
    while (helpers.size() < count) helpers.emplace_back(work);
  } catch (const std::system_error&) {
    // The caller and those that started do the work.
  }
  return helpers;
}

/// Calls body(0) to body(count - 1) on so many threads, handing them out in order. After an exception no more
/// are started, and it is thrown again here.
template <class Body>
void parallel_for(uint64_t count, int threads, Body body) {
  std::atomic<uint64_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      for (uint64_t i = next++; i < count && !failed; i = next++) body(i);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  auto helpers = start_helpers(std::clamp<uint64_t>(count, 1, static_cast<uint64_t>(threads)) - 1, work);
  work();
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace fg

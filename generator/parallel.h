#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>

namespace fg {

/// Calls body(0) to body(count - 1) on so many threads, handing them out in order. After an exception, no
/// more are started, and it is thrown again here: OpenMP would end the program.
template <class Body>
void parallel_for(uint64_t count, int threads, Body body) {
  if (count < static_cast<uint64_t>(threads)) threads = std::max(1, static_cast<int>(count));
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
#pragma omp parallel for schedule(dynamic) num_threads(threads) if (threads > 1)
  for (uint64_t i = 0; i < count; ++i) {
    try {
      if (!failed) body(i);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace fg

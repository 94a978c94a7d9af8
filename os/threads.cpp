#include "os/threads.h"

#include <algorithm>
#include <atomic>
#include <exception>

namespace fg {

Helpers::Helpers(uint64_t count, const std::function<void()>& work) {
  try {
    while (threads_.size() < count) threads_.emplace_back(work);
  } catch (const std::exception&) {
    // The owner and those that started do the work.
  }
}

Helpers::~Helpers() {
  for (std::thread& thread : threads_) thread.join();
}

void parallel_for(uint64_t count, int threads, const std::function<void(uint64_t)>& body) {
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
  {
    const Helpers helpers(std::clamp<uint64_t>(count, 1, static_cast<uint64_t>(threads)) - 1, work);
    work();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace fg

#include "os/threads.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <new>

namespace fg {

ThreadGroup::ThreadGroup(uint64_t count, std::function<void()> work) : work_(std::move(work)) {
  threads_.reserve(static_cast<size_t>(count));
  const auto run = [](void* group) -> void* {
    static_cast<ThreadGroup*>(group)->work_();
    return nullptr;
  };
  pthread_attr_t attributes;
  if (count == 0 || ::pthread_attr_init(&attributes) != 0) return;
  ::pthread_attr_setstacksize(&attributes, kStackBytes);
  for (pthread_t thread{};
       threads_.size() < count && ::pthread_create(&thread, &attributes, run, this) == 0;) {
    threads_.push_back(thread);
  }
  ::pthread_attr_destroy(&attributes);
}

ThreadGroup::~ThreadGroup() {
  for (const pthread_t thread : threads_) ::pthread_join(thread, nullptr);
}

void parallel_for(uint64_t count, int threads, const std::function<void(uint64_t)>& body) {
  std::atomic<uint64_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const uint64_t workers = std::clamp<uint64_t>(count, 1, static_cast<uint64_t>(threads));
  std::vector<uint64_t> left_over(static_cast<size_t>(workers));
  std::atomic<size_t> retired = 0;
  const auto work = [&] {
    uint64_t i = 0;
    try {
      while (!failed && (i = next++) < count) body(i);
    } catch (const std::bad_alloc&) {
      left_over[retired++] = i;
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  if (workers > 1) {
    const ThreadGroup group(workers - 1, work);
    work();
  }
  if (failure) std::rethrow_exception(failure);
  for (size_t i = 0; i < retired; ++i) body(left_over[i]);
  for (uint64_t i = next; i < count; ++i) body(i);
}

}  // namespace fg

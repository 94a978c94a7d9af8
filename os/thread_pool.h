// A thread pool for thousands of short rounds of tasks a second.
//
// Starting threads for each round would cost more than the round. A barrier would wait for every thread each
// time, which on a busy machine is many times slower than one thread. So a round waits only for the tasks
// that were taken.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "os/threads.h"

namespace fg {

class ThreadPool {
 public:
  using Task = std::function<void(uint64_t)>;

  ThreadPool() = default;
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool() {
    stopping_ = true;
    wake_workers();
  }

  /// Starts up to `count` workers. Later calls do nothing.
  void start(uint64_t count) {
    if (!workers_ && count != 0) workers_.emplace(count, [this] { work(); });
  }

  /// Runs task(0) to task(count - 1). The calling thread first does `own_work`. Neither may throw.
  template <class Work>
  void run_round(uint64_t count, const Task& task, Work own_work) {
    task_ = &task;
    first_ticket_ = offered_;
    offered_ = first_ticket_ + count;
    if (sleeping_ != 0) wake_workers();
    own_work();
    while (finished_ != offered_) {
      if (!run_task()) std::this_thread::yield();
    }
  }

  /// The workers that are asleep for want of tasks.
  uint64_t sleeping() const { return sleeping_; }

 private:
  // An idle worker polls this long before it sleeps: a few times what waking it costs.
  static constexpr std::chrono::microseconds kPollTime{200};

  bool run_task() {
    uint64_t ticket = taken_;
    do {
      if (ticket == offered_) return false;
    } while (!taken_.compare_exchange_weak(ticket, ticket + 1));
    (*task_)(ticket - first_ticket_);
    ++finished_;
    return true;
  }

  void work() {
    const auto has_news = [this] { return stopping_ || taken_ != offered_; };
    while (!stopping_) {
      if (run_task()) continue;
      const auto poll_end = std::chrono::steady_clock::now() + kPollTime;
      while (!has_news() && std::chrono::steady_clock::now() < poll_end) std::this_thread::yield();
      if (has_news()) continue;
      std::unique_lock lock(mutex_);
      ++sleeping_;
      wakeup_.wait(lock, has_news);
      --sleeping_;
    }
  }

  void wake_workers() {
    const std::scoped_lock lock(mutex_);
    wakeup_.notify_all();
  }

  // Tasks are numbered over all rounds, so a thread that slept through a round cannot take a stale ticket.
  alignas(64) std::atomic<uint64_t> offered_ = 0;
  std::atomic<uint64_t> taken_ = 0, finished_ = 0, sleeping_ = 0;
  std::atomic<bool> stopping_ = false;
  const Task* task_ = nullptr;
  uint64_t first_ticket_ = 0;  // of this round
  std::mutex mutex_;
  std::condition_variable wakeup_;
  std::optional<ThreadGroup> workers_;  // last, so that they are joined first
};

}  // namespace fg

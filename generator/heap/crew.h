// Threads for thousands of short rounds of tasks a second.
//
// Starting threads for each round would cost more than the round. A barrier would make every thread check in
// each time, and with another busy program on the machine that is many times slower than one thread. So a
// round waits only for the tasks that were taken, and whoever waits yields the core.
#pragma once

#include <atomic>
#include <optional>
#include <thread>

#include "os/threads.h"

namespace fg {

class Crew {
 public:
  using Task = std::function<void(uint64_t)>;

  Crew() = default;
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew() { dismissed_ = true; }

  /// Starts so many more threads, unless it has tried before. They stand by until the crew ends.
  void hire(uint64_t helpers) {
    if (helpers_ || helpers == 0) return;
    helpers_.emplace(helpers, [this] {
      while (!dismissed_) help();
    });
  }

  /// Runs task(0) to task(count - 1). The calling thread first does `own_work`. Neither may throw.
  template <class Work>
  void run_round(uint64_t count, const Task& task, Work own_work) {
    task_ = &task;
    first_ = offered_;
    offered_ = first_ + count;
    own_work();
    while (finished_ != offered_) help();
  }

 private:
  void help() {
    uint64_t ticket = taken_;
    if (ticket == offered_) return std::this_thread::yield();
    if (!taken_.compare_exchange_weak(ticket, ticket + 1)) return;
    (*task_)(ticket - first_);
    ++finished_;
  }

  // Tasks are counted over all rounds, so a thread that slept through one cannot take a stale ticket.
  alignas(64) std::atomic<uint64_t> offered_ = 0;
  std::atomic<uint64_t> taken_ = 0, finished_ = 0;
  std::atomic<bool> dismissed_ = false;
  const Task* task_ = nullptr;
  uint64_t first_ = 0;              // of this round
  std::optional<Helpers> helpers_;  // last, so that they end first
};

}  // namespace fg

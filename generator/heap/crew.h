// Threads for thousands of short rounds of tasks a second.
//
// Starting threads for each round would cost more than the round. A barrier would make every thread check in
// each time, and with another busy program on the machine that is many times slower than one thread. So a
// round waits only for the tasks that were taken, and whoever waits yields the core.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <thread>

#include "os/threads.h"

namespace fg {

class Crew {
 public:
  /// The task must not throw.
  explicit Crew(std::function<void(uint64_t)> task) : task_(std::move(task)) {}

  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew() { dismissed_ = true; }

  /// Starts so many more threads, unless it has some. They stand by until the crew ends.
  void hire(uint64_t helpers) {
    if (helpers_ && helpers_->size() != 0) return;
    helpers_.emplace(helpers, [this] {
      while (!dismissed_) help();
    });
  }

  /// Runs task(0) to task(count - 1).
  void run_round(uint64_t count) {
    first_ = offered_;
    offered_ = first_ + count;
    while (finished_ != offered_) help();
  }

 private:
  void help() {
    uint64_t ticket = taken_;
    if (ticket == offered_) return std::this_thread::yield();
    if (!taken_.compare_exchange_weak(ticket, ticket + 1)) return;
    task_(ticket - first_);
    ++finished_;
  }

  std::function<void(uint64_t)> task_;
  // Tasks are counted over all rounds, so a thread that slept through one cannot take a stale ticket.
  alignas(64) std::atomic<uint64_t> offered_ = 0;
  std::atomic<uint64_t> taken_ = 0, finished_ = 0;
  uint64_t first_ = 0;  // of this round
  std::atomic<bool> dismissed_ = false;
  std::optional<Helpers> helpers_;
};

}  // namespace fg

// Threads for thousands of short rounds of tasks a second.
//
// An OpenMP loop for each round would make every thread check in each time, and spin until the last has. With
// another busy program on the machine, that is many times slower than one thread. Here a round waits
// only for the tasks that were taken, and whoever waits yields the core.
#pragma once

#include <atomic>
#include <thread>

#include "generator/parallel.h"

namespace fg {

/// The task must not throw.
template <class Task>
class Crew {
 public:
  explicit Crew(Task task) : task_(task) {}

  /// Calls lead(), which calls run_round(), while so many threads in all stand by.
  template <class Lead>
  void work(int threads, Lead lead) {
    parallel_for(static_cast<uint64_t>(threads), threads, [&](uint64_t role) {
      if (role != 0) return help_until([this] { return dismissed_.load(); });
      try {
        lead();
      } catch (...) {
        dismissed_ = true;
        throw;
      }
      dismissed_ = true;
    });
  }

  /// Runs task(0) to task(count - 1).
  void run_round(uint64_t count) {
    first_ = offered_;
    offered_ = first_ + count;
    help_until([this] { return finished_ == offered_; });
  }

 private:
  template <class Done>
  void help_until(Done done) {
    while (!done()) {
      uint64_t ticket = taken_;
      if (ticket == offered_) {
        std::this_thread::yield();
      } else if (taken_.compare_exchange_weak(ticket, ticket + 1)) {
        task_(ticket - first_);
        ++finished_;
      }
    }
  }

  Task task_;
  // Tasks are counted over all rounds, so a thread that slept through one cannot take a stale ticket.
  std::atomic<uint64_t> offered_ = 0, taken_ = 0, finished_ = 0;
  uint64_t first_ = 0;  // of this round
  std::atomic<bool> dismissed_ = false;
};

}  // namespace fg

// How a long piece of work is run. None of it changes the result.
#pragma once

#include "base/output.h"
#include "os/processor.h"

namespace fg {

constexpr uint64_t kMaxJobThreads = 1024;

/// Any thread may call the two functions. If `progress` throws, the work ends with that exception.
struct Job {
  int threads = 1;
  Isa isa = best_isa();
  std::function<void(double share_done)> progress = [](double) {};
  Notify notify = [](const std::string&) {};
};

}  // namespace fg

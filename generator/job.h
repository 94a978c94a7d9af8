// How a long piece of work is run. None of it changes the result.
#pragma once

#include <functional>
#include <string>

#include "base/cpu.h"

namespace fg {

/// Any thread may call the two functions.
struct Job {
  int threads = 1;
  Isa isa = best_isa();
  std::function<void(double share_done)> progress = [](double) {};
  std::function<void(const std::string&)> notify = [](const std::string&) {};
};

}  // namespace fg

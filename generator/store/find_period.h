// Finding and proving a heap game's period without writing a table.
#pragma once

#include "base/deadline.h"
#include "generator/heap/run.h"

namespace fg {

constexpr uint64_t kMinSearchMemory = 4096;

/// 256 MiB, or less if that would not fit.
uint64_t default_search_memory();

struct PeriodRequest {
  Game game;  // a heap game
  uint64_t max = kMaxSearchHeap;
  uint64_t memory = default_search_memory();
  std::optional<Seconds> time_limit = {};
  std::optional<std::string> checkpoint_folder = {};
  bool counts = false;
  std::optional<std::string> certificate_path = {};  // it is written only if a period is proved
};

/// A failure to write the certificate is returned as the result's `save_error`.
RunResult find_period(const PeriodRequest& request, Job job);

}  // namespace fg

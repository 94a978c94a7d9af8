// Finding and proving a heap game's period without writing a table.
#pragma once

#include "base/deadline.h"
#include "generator/heap/bookmark.h"
#include "tables/content.h"

namespace fg {

constexpr uint64_t kDefaultSearchMemory = uint64_t{256} << 20;
constexpr uint64_t kMinSearchMemory = 4096;

struct PeriodRequest {
  Game game;  // a heap game
  uint64_t max = kLongestSearch;
  uint64_t memory = kDefaultSearchMemory;
  std::optional<Seconds> time_limit = {};
  std::optional<std::string> checkpoint_folder = {};
};

struct PeriodReport {
  enum class End { proof, max, seconds, memory };  // but for a proof, the limit that was reached

  Game game;
  HeapContent content;  // to the last heap that the proof needs, or else to the last that is certain
  End end;
};

PeriodReport find_period(const PeriodRequest& request, const Job& job);

}  // namespace fg

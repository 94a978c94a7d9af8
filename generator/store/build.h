// Solving a game into a table.
#pragma once

#include <string>

#include "base/deadline.h"
#include "generator/heap/solve.h"
#include "generator/store/checkpoint.h"
#include "runtime/table/table.h"

namespace fg {

struct BuildRequest {
  Game game;
  uint64_t max = 0;  // as the option of that name
  std::string path;
  std::optional<std::string> checkpoint_folder = {};
  uint32_t heap_format = kNewestFormat;
  // For a heap game only:
  std::shared_ptr<const Table> earlier = {};  // its values are not solved again
  std::optional<Seconds> time_limit = {};
};

/// Solves the game, replaces the file with its table, and returns a line of summary. An unwritable file or
/// too little memory fails before the work starts.
std::string build(const BuildRequest& request, Job job);

/// Returns the bytes of the table. The checkpoint may be null.
std::string build_twofour(int64_t max_piles, const Job& job, const Checkpoint* checkpoint);

/// The checkpoint and the earlier table may be null.
SolvedHeaps build_heaps(const HeapRules& rules, uint64_t longest_heap, const Job& job,
                        const Checkpoint* checkpoint, const Table* earlier, const Deadline& deadline);

/// Estimates of the memory that each takes, in bytes.
uint64_t memory_for_twofour(int64_t max_piles, int threads);
uint64_t memory_for_heaps(uint64_t longest_heap);

}  // namespace fg

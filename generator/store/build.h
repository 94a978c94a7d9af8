// Solving a game into a table.
#pragma once

#include <string>

#include "generator/job.h"
#include "generator/store/checkpoint.h"

namespace fg {

/// Solves the game up to `max`, replaces the file with its table, and returns a line of summary. An
/// unwritable file or too little memory fails before the work starts.
std::string build(const Game& game, uint64_t max, const std::string& path,
                  const std::optional<std::string>& checkpoint_folder, const Job& job);

/// These return the bytes of the table. The checkpoint may be null.
std::string build_twofour(int64_t most_piles, const Job& job, const Checkpoint* checkpoint);

/// Stops early once it has proved a period, and has reached the contest's longest log.
std::string build_heaps(const HeapRules& rules, uint64_t longest_heap, const Job& job,
                        const Checkpoint* checkpoint);

/// Estimates of the memory that each takes, in bytes.
uint64_t memory_for_twofour(int64_t most_piles, int threads);
uint64_t memory_for_heaps(uint64_t longest_heap);

}  // namespace fg

// The fast path on several threads, for a large file.
#pragma once

#include "os/file.h"
#include "runtime/solve/kernels/fast_path.h"

namespace fg {

struct ParallelResult {
  Answered answered;
  bool out_of_memory = false;  // which ended it early
};

/// Answers the lines of the range, which starts a line, in order, until the fast path stops or there would be
/// more than `max_games`. The caller goes on after the text that was answered.
ParallelResult answer_in_parallel(const FileRange& range, const FastPath& fast_path, TextFormat format,
                                  uint64_t max_games, int threads, Output& out);

}  // namespace fg

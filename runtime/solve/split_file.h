// The fast path on several threads, for a large file.
#pragma once

#include "os/file.h"
#include "runtime/input/source.h"
#include "runtime/solve/kernels/fast_path.h"

namespace fg {

struct SplitRun {
  Run run;
  bool out_of_memory = false;  // which ended it early
};

/// Answers the lines of the range, which starts a line, in order, until the fast path stops or there would be
/// more than `most_games`. The caller goes on from the end of the run.
SplitRun answer_in_parallel(const FileRange& range, const FastPath& fast_path, Dialect dialect,
                            uint64_t most_games, int threads, Output& out);

}  // namespace fg

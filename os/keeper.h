// The process that stands between run_child() and the program.
//
// A program's children can leave its process group, and outlive their parents. Linux hands such orphans to
// the nearest ancestor that asked for them, and the keeper asks. As it has no other children, it can kill all
// that it has, and it does so even if the process that made it dies of SIGKILL.
#pragma once

#include <sys/types.h>

#include "os/child.h"

namespace fg {

/// Descriptors that are closed on exec.
struct Channels {
  int input, output, errors;
  int report;  // takes an Ending; if there are two, the first counts
};

/// Forks a keeper, which starts the program. It reports and exits when the program has ended or is out of
/// time, and nothing of it is left. SIGTERM makes the time run out now.
pid_t start_keeper(const Launch& launch, Channels channels);

}  // namespace fg

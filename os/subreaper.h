// The process that stands between run_child() and the program.
//
// A program's children can leave its process group, and outlive their parents. Linux hands such orphans to
// the nearest ancestor that is a "child subreaper". As this one has no other descendants, it can measure and
// kill all that it has, and it does so even if the process that started it dies of SIGKILL.
//
// It is a new run of our own executable, not a fork. A process's peak memory starts from that of the one that
// forked it, so the program would otherwise be charged for the caller's memory.
#pragma once

#include <sys/types.h>

#include <array>

#include "os/child.h"

namespace fg {

/// The program's standard input, output and error, and then a pipe for the report.
using SubreaperStreams = std::array<int, 4>;

/// After a failed start there are two, and the first counts.
struct SubreaperReport {
  Ending ending;
  ChildUsage usage;
};

/// The subreaper starts the program. It reports and exits when the program has ended or broken a limit, and
/// nothing of it is left. SIGTERM makes it end the program at once.
pid_t start_subreaper(const Launch& launch, SubreaperStreams streams);

}  // namespace fg

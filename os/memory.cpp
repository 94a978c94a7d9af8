#include "os/memory.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "base/error.h"

namespace fg {
namespace {

uint64_t memory_limit() {
  auto limit =
      static_cast<uint64_t>(::sysconf(_SC_PHYS_PAGES)) * static_cast<uint64_t>(::sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit allowed{};
    if (::getrlimit(resource, &allowed) == 0) limit = std::min<uint64_t>(limit, allowed.rlim_cur);
  }
  for (const char* path : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    uint64_t allowed = 0;
    if (std::ifstream(path) >> allowed) limit = std::min(limit, allowed);
  }
  return limit;
}

}  // namespace

void require_memory(uint64_t bytes) {
  const uint64_t limit = memory_limit();
  if (bytes <= limit) return;
  fail(Fault::system, "this build needs about ", (bytes >> 20) + 1, " MiB of memory, and only ", limit >> 20,
       " MiB are available; lower --max or --threads");
}

}  // namespace fg

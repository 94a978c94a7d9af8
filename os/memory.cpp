#include "os/memory.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "base/error.h"
#include "os/cgroup.h"
#include "os/file.h"
#include "os/threads.h"

namespace fg {

uint64_t available_memory() {
  const auto page_bytes = static_cast<uint64_t>(::sysconf(_SC_PAGESIZE));
  const uint64_t physical_kib = static_cast<uint64_t>(::sysconf(_SC_PHYS_PAGES)) * page_bytes >> 10;
  uint64_t available = std::min(kernel_figure("/proc/meminfo", "MemAvailable").value_or(physical_kib) << 10,
                                ControlGroups().memory_bytes().value_or(UINT64_MAX));

  // A resource limit counts what the process has mapped already, which is in these fields of statm.
  constexpr size_t kAllPages = 0;
  constexpr size_t kDataPages = 5;
  const std::string statm = read_small_file("/proc/self/statm");
  const std::vector<std::string_view> pages = split(statm, " ");
  for (const auto& [resource, field] : {std::pair{RLIMIT_AS, kAllPages}, {RLIMIT_DATA, kDataPages}}) {
    rlimit allowed{};
    if (::getrlimit(resource, &allowed) != 0) continue;
    const uint64_t used = field < pages.size() ? parse_digits(pages[field]).value_or(0) * page_bytes : 0;
    available = std::min<uint64_t>(available, allowed.rlim_cur - std::min<uint64_t>(used, allowed.rlim_cur));
  }
  return available;
}

int threads_that_fit(int wanted, const std::function<uint64_t(int threads)>& bytes_needed,
                     std::string_view advice) {
  const uint64_t available = available_memory();
  for (int threads = wanted; threads >= 1; --threads) {
    if (bytes_needed(threads) + static_cast<uint64_t>(threads - 1) * ThreadGroup::kStackBytes <= available) {
      return threads;
    }
  }
  fail(Fault::system, "this job needs about ", (bytes_needed(1) >> 20) + 1, " MiB of memory, and only ",
       available >> 20, " MiB are available; ", advice);
}

}  // namespace fg

#include "os/processor.h"

#include <sched.h>

#include <algorithm>
#include <thread>

#include "os/cgroup.h"

// glibc has asked the processor already. __builtin_cpu_supports would ask again at start-up, which is slow in
// a virtual machine.
#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>)
#ifndef _Bool
#define _Bool bool  // the header uses C's name for it
#endif
#include <sys/platform/x86.h>
#endif

namespace fg {

int core_count() {
  uint64_t cores = std::max(1U, std::thread::hardware_concurrency());
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = static_cast<uint64_t>(CPU_COUNT(&allowed));
#endif
  return static_cast<int>(std::min(cores, ControlGroups().cores().value_or(cores)));
}

Isa best_isa() {
#ifdef CPU_FEATURE_ACTIVE
  if (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) && CPU_FEATURE_ACTIVE(BMI2) &&
      CPU_FEATURE_ACTIVE(POPCNT)) {
    // VBMI2 is not used. It marks the processors that run 512-bit code without slowing their clock.
    const bool is_wide = CPU_FEATURE_ACTIVE(AVX512F) && CPU_FEATURE_ACTIVE(AVX512BW) &&
                         CPU_FEATURE_ACTIVE(AVX512VL) && CPU_FEATURE_ACTIVE(AVX512_VBMI2);
    return is_wide ? Isa::avx512 : Isa::avx2;
  }
#elif defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
      __builtin_cpu_supports("popcnt")) {
    const bool is_wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi2");
    return is_wide ? Isa::avx512 : Isa::avx2;
  }
#endif
  return Isa::portable;
}

}  // namespace fg

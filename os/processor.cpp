#include "os/processor.h"

#include <sched.h>

#include <algorithm>
#include <thread>

// glibc has asked the processor already. __builtin_cpu_supports would ask again at start-up, which is slow in
// a virtual machine.
#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>)
#ifndef _Bool
#define _Bool bool  // NOLINT(bugprone-reserved-identifier): the header uses C's name for it
#endif
#include <sys/platform/x86.h>
#endif

namespace fg {

int core_count() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

Isa best_isa() {
#ifdef CPU_FEATURE_ACTIVE
  if (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) && CPU_FEATURE_ACTIVE(BMI2) &&
      CPU_FEATURE_ACTIVE(POPCNT)) {
    return Isa::avx2;
  }
#elif defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
      __builtin_cpu_supports("popcnt")) {
    return Isa::avx2;
  }
#endif
  return Isa::portable;
}

}  // namespace fg

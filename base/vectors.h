// Vectors, and how one kernel is compiled for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>

namespace fg {

enum class Isa { portable, avx2 };

/// The compiler's vector extensions, at a width that every 64-bit processor has.
struct Portable {
  using Bytes = uint8_t __attribute__((vector_size(16)));
  using SignedBytes = int8_t __attribute__((vector_size(16)));
  using Shorts = uint16_t __attribute__((vector_size(16)));
  using Words = uint64_t __attribute__((vector_size(16)));
};

struct Avx2 {
  using Bytes = uint8_t __attribute__((vector_size(32)));
  using SignedBytes = int8_t __attribute__((vector_size(32)));
  using Shorts = uint16_t __attribute__((vector_size(32)));
  using Words = uint64_t __attribute__((vector_size(32)));
};

/// Marks a kernel, or a lambda in one. Code is compiled for AVX2 only where it is inlined into with_avx2().
#define FG_KERNEL __attribute__((always_inline))

#ifdef __x86_64__
#define FG_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

template <class Kernel>
FG_AVX2 __attribute__((flatten)) auto with_avx2(Kernel kernel) {
  return kernel(Avx2{});
}
#endif

/// Calls kernel(Portable{}) or kernel(Avx2{}), compiled for that instruction set.
template <class Kernel>
auto with_vectors([[maybe_unused]] Isa isa, Kernel kernel) {
#ifdef __x86_64__
  if (isa == Isa::avx2) return with_avx2(kernel);
#endif
  return kernel(Portable{});
}

}  // namespace fg

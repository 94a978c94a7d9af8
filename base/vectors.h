// Vectors, and how one kernel is compiled for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace fg {

enum class Isa { portable, avx2, avx512 };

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

struct Avx512 {
  using Shorts = uint16_t __attribute__((vector_size(64)));
  using Words = uint64_t __attribute__((vector_size(64)));
};

/// Marks a kernel, or a lambda in one. Code is compiled for AVX2 only where it is inlined into with_avx2().
#define FG_KERNEL __attribute__((always_inline))

#ifdef __x86_64__
#define FG_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

template <class Kernel>
FG_AVX2 __attribute__((flatten)) auto with_avx2(Kernel kernel) {
  return kernel(Avx2{});
}

template <class Kernel>
__attribute__((target("avx512f,avx512bw,avx512vl,avx2,bmi,bmi2,popcnt"), flatten)) auto with_avx512(
    Kernel kernel) {
  return kernel(Avx512{});
}
#endif

/// Calls kernel(Portable{}) or kernel(Avx2{}), compiled for that instruction set.
template <class Kernel>
auto with_vectors([[maybe_unused]] Isa isa, Kernel kernel) {
#ifdef __x86_64__
  if (isa != Isa::portable) return with_avx2(kernel);
#endif
  return kernel(Portable{});
}

/// The same, for a kernel that also gains from kernel(Avx512{}).
template <class Kernel>
auto with_widest_vectors(Isa isa, Kernel kernel) {
#ifdef __x86_64__
  if (isa == Isa::avx512) return with_avx512(kernel);
#endif
  return with_vectors(isa, kernel);
}

/// Whether any bit of a vector of words is set.
template <class Words>
FG_KERNEL inline bool any_bit(const Words& words) {
  if constexpr (sizeof words == sizeof(Portable::Words)) {
    return (words[0] | words[1]) != 0;
  } else {
    std::conditional_t<sizeof words == sizeof(Avx2::Words), Portable, Avx2> half;
    typename decltype(half)::Words halves[2];
    std::memcpy(halves, &words, sizeof words);
    halves[0] |= halves[1];
    return any_bit(halves[0]);
  }
}

/// Has the vector computed here. In a long unrolled loop GCC would put that off, and spill the operands.
template <class Vector>
FG_KERNEL inline void compute_now([[maybe_unused]] Vector& vector) {
#if defined(__x86_64__) && !defined(__clang__)
  asm("" : "+x"(vector));
#endif
}

}  // namespace fg

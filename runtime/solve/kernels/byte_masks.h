// 64 bytes of text as a mask of 64 bits, with the first byte in the lowest.
#pragma once

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <bit>
#include <cstring>

#include "base/bytes.h"
#include "base/vectors.h"

namespace fg {

constexpr size_t kChunkBytes = 64;

// The top bit of each byte of a vector. The vector is passed by reference, as the convention for passing it
// by value depends on the ISA.
inline uint64_t top_bits(Portable /*isa*/, const Portable::Bytes& bytes) {
#ifdef __x86_64__
  return static_cast<uint32_t>(_mm_movemask_epi8(reinterpret_cast<__m128i>(bytes)));
#else
  constexpr uint64_t kTopBits = 0x8080808080808080;
  // It moves bit 8k + 7 to bit 56 + k, and no two products meet.
  constexpr uint64_t kGather = 0x0002040810204081;
  const auto gather = [&bytes](size_t at) {
    return (load_little<uint64_t>(reinterpret_cast<const char*>(&bytes) + at) & kTopBits) * kGather >> 56;
  };
  return gather(0) | gather(8) << 8;
#endif
}

#ifdef __x86_64__
FG_AVX2 inline uint64_t top_bits(Avx2 /*isa*/, const Avx2::Bytes& bytes) {
  return static_cast<uint32_t>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(bytes)));
}
#endif

/// Marks the bytes b for which first <= (b & bits_that_count) <= last.
template <class Vectors>
FG_KERNEL inline uint64_t bytes_between(const char* text, char first, char last,
                                        char bits_that_count = '\xff') {
  using Bytes = typename Vectors::Bytes;
  constexpr size_t kVectors = kChunkBytes / sizeof(Bytes);
  uint64_t mask = 0;
#pragma GCC unroll 4
  for (size_t vector = 0; vector < kVectors; ++vector) {
    Bytes bytes;
    std::memcpy(&bytes, text + vector * sizeof bytes, sizeof bytes);
    bytes &= static_cast<uint8_t>(bits_that_count);
    const auto low = static_cast<uint8_t>(first);
    const auto inside = first == last ? bytes == low : bytes - low <= static_cast<uint8_t>(last - first);
    mask |= top_bits(Vectors{}, reinterpret_cast<Bytes>(inside)) << vector * sizeof bytes;
  }
  return mask;
}

template <class Vectors>
FG_KERNEL inline uint64_t bytes_equal(const char* text, char c) {
  return bytes_between<Vectors>(text, c, c);
}

template <class Vectors>
FG_KERNEL inline uint64_t bytes_with_bits(const char* text, char bits) {
  return bytes_between<Vectors>(text, bits, bits, bits);
}

/// The bits below the lowest that is set; all of them if none is.
constexpr uint64_t below_lowest(uint64_t bits) { return (bits - 1) & ~bits; }
constexpr uint64_t without_lowest(uint64_t bits) { return bits & (bits - 1); }
constexpr uint64_t lowest_place(uint64_t bits) { return static_cast<unsigned>(std::countr_zero(bits)); }
constexpr uint64_t count_bits(uint64_t bits) { return static_cast<unsigned>(std::popcount(bits)); }

constexpr uint64_t without_lowest(uint64_t bits, uint64_t count) {
  while (count-- > 0) bits = without_lowest(bits);
  return bits;
}

/// Shifts the masks of consecutive chunks by one byte, so that each marked byte marks the next instead.
class MaskShifter {
 public:
  uint64_t operator()(uint64_t mask) {
    const uint64_t following = mask << 1 | carry_;
    carry_ = mask >> (kChunkBytes - 1);
    return following;
  }

  /// The bit that was shifted out, into the next chunk.
  uint64_t carry() const { return carry_; }

 private:
  uint64_t carry_ = 0;
};

/// Marks the byte after each run of set bits whose first bit is in `starts`. Adding that bit carries through
/// the run, and on into the next chunk.
class RunEnds {
 public:
  uint64_t operator()(uint64_t runs, uint64_t starts) {
    const uint64_t sum = runs + (starts | carry_);
    carry_ = sum < runs ? 1 : 0;
    return sum & ~runs;
  }

  /// Whether such a run reaches the end of the chunk.
  uint64_t carry() const { return carry_; }

 private:
  uint64_t carry_ = 0;
};

}  // namespace fg

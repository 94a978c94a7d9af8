// The vector front of the fast path: 64 bytes of text at a time, as bit masks.
#pragma once

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <array>
#include <bit>
#include <cstring>
#include <string_view>

#include "base/bytes.h"
#include "base/vectors.h"

namespace fg {

constexpr size_t kStride = 64;

// The top bit of each byte of a vector. It goes by address: its calling convention depends on the ISA.
inline uint64_t top_bits(Portable /*isa*/, const Portable::Bytes& bytes) {
#ifdef __x86_64__
  return static_cast<uint32_t>(_mm_movemask_epi8(reinterpret_cast<__m128i>(bytes)));
#else
  const auto gather = [&bytes](size_t at) {
    const uint64_t tops =
        load_little<uint64_t>(reinterpret_cast<const char*>(&bytes) + at) & 0x8080808080808080;
    return tops * 0x0002040810204081 >> 56;
  };
  return gather(0) | gather(8) << 8;
#endif
}

#ifdef __x86_64__
FG_AVX2 inline uint64_t top_bits(Avx2 /*isa*/, const Avx2::Bytes& bytes) {
  return static_cast<uint32_t>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(bytes)));
}
#endif

/// Bit i is set if byte i of the 64 is from `first` to `last`.
template <class Vectors>
FG_KERNEL inline uint64_t bytes_between(const char* text, char first, char last) {
  using Bytes = typename Vectors::Bytes;
  uint64_t mask = 0;
#pragma GCC unroll 4
  for (size_t at = 0; at < kStride; at += sizeof(Bytes)) {
    Bytes bytes;
    std::memcpy(&bytes, text + at, sizeof bytes);
    const auto low = static_cast<uint8_t>(first);
    const auto inside = first == last ? bytes == low : bytes - low <= static_cast<uint8_t>(last - first);
    mask |= top_bits(Vectors{}, reinterpret_cast<Bytes>(inside)) << at;
  }
  return mask;
}

template <class Vectors>
FG_KERNEL inline uint64_t bytes_equal(const char* text, char c) {
  return bytes_between<Vectors>(text, c, c);
}

constexpr uint64_t below_lowest(uint64_t bits) { return (bits - 1) & ~bits; }

/// 64 bytes of text.
struct Stretch {
  const char* text;  // four more bytes can be read behind it
  size_t offset;
  uint64_t digits;
  uint64_t follows_digit;
  uint64_t line_feeds;  // only those before the first byte that is not plain
};

/// Calls visit(stretch) until it returns false, or the text ends or stops being plain. Plain text has only
/// digits up to `top_digit`, spaces, tabs, and lines that end in LF or CRLF.
template <class Vectors, class Visit>
FG_KERNEL inline void scan_lines(std::string_view text, char top_digit, Visit visit) {
  std::array<char, 3 * kStride> padded{};
  uint64_t digit_carry = 0;
  uint64_t return_carry = 0;
  for (size_t offset = 0; offset < text.size(); offset += kStride) {
    const char* at = &text[offset];
    if (const size_t left = text.size() - offset; left < 2 * kStride) {
      padded.fill(0);
      at = static_cast<const char*>(std::memcpy(padded.data(), at, left));
    }
    const uint64_t digits = bytes_between<Vectors>(at, '0', top_digit);
    const uint64_t line_feeds = bytes_equal<Vectors>(at, '\n');
    uint64_t strays = ~(digits | line_feeds | bytes_equal<Vectors>(at, ' '));
    if ((strays | return_carry) != 0) {
      const uint64_t returns = bytes_equal<Vectors>(at, '\r');
      strays &= ~(returns | bytes_equal<Vectors>(at, '\t'));
      strays |= (returns << 1 | return_carry) & ~line_feeds;
      return_carry = returns >> 63;
    }
    const Stretch stretch{at, offset, digits, digits << 1 | digit_carry, line_feeds & below_lowest(strays)};
    if (!visit(stretch) || strays != 0) return;
    digit_carry = digits >> 63;
  }
}

}  // namespace fg

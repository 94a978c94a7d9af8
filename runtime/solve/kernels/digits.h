// Decimal digits, converted several at a time inside one integer. The first digit is in the lowest byte.
#pragma once

#include <array>
#include <optional>

#include "runtime/heap/length.h"
#include "runtime/solve/kernels/byte_masks.h"
#include "tables/heap/rules.h"

namespace fg {

template <class Word>
constexpr Word in_each_byte(uint8_t byte) {
  return static_cast<Word>(~Word{0} / UINT8_MAX * byte);
}

/// Of the plain bytes, only digits and the semicolon have this bit.
constexpr uint8_t kDigitBit = 0x10;

/// How many digits the bytes start with. With 6 added, a semicolon loses that bit and a digit keeps it.
FG_KERNEL inline unsigned leading_digits(uint64_t bytes) {
  const uint64_t digits = bytes & (bytes + in_each_byte<uint64_t>(6));
  return static_cast<unsigned>(std::countr_zero(~digits & in_each_byte<uint64_t>(kDigitBit))) / 8;
}

constexpr uint32_t kMaxShortNumber = 999;

/// The number at the front of plain text with no point or semicolon near, if it has at most three digits;
/// otherwise something larger. The digits are moved to the top, so that zeros lead them; then each step joins
/// neighbours, first as 10a + b and then as 100a + b.
FG_KERNEL inline uint32_t short_number(const char* text) {
  const auto bytes = load_little<uint32_t>(text);
  const uint32_t others = ~bytes & in_each_byte<uint32_t>(kDigitBit);
  if (others == 0) return kMaxShortNumber + 1;
  const int digit_bits = std::countr_zero(others) - std::countr_zero(kDigitBit);
  const uint32_t digits =
      static_cast<uint32_t>(uint64_t{bytes} << (32 - digit_bits)) & in_each_byte<uint32_t>(0x0f);
  const uint32_t pairs = (digits * 10 + (digits >> 8)) & 0x00ff00ff;
  return pairs * (100 << 16 | 1) >> 16;
}

/// The value of the first one to eight digits. It works as short_number() does, with a third step.
FG_KERNEL inline uint64_t value_of_digits(uint64_t bytes, unsigned count) {
  const uint64_t digits = bytes << 8 * (8 - count) & in_each_byte<uint64_t>(0x0f);
  const uint64_t pairs = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
  const uint64_t fours = (pairs * (100 << 16 | 1) >> 16) & 0x0000ffff0000ffff;
  return fours * (uint64_t{10'000} << 32 | 1) >> 32;
}

struct PlainNumber {
  uint64_t integer_part;
  bool has_point;
};

/// The number at the front of plain text, if it is a length in its usual form. It reads less than a chunk.
FG_KERNEL inline std::optional<PlainNumber> plain_number(const char* text) {
  constexpr unsigned kAtOnce = sizeof(uint64_t);
  constexpr size_t kMaxDigits = 19;  // so that the value cannot overflow
  static constexpr std::array<uint64_t, kAtOnce + 1> kPowers = {
      1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000};
  static_assert(kMaxDigits + 1 + kMaxDecimals + kAtOnce <= kChunkBytes);

  uint64_t value = 0;
  size_t digits = 0;
  for (unsigned count = kAtOnce; count == kAtOnce && digits <= kMaxDigits; digits += count) {
    const auto bytes = load_little<uint64_t>(text + digits);
    count = leading_digits(bytes);
    if (count != 0) value = value * kPowers[count] + value_of_digits(bytes, count);
  }
  if (digits == 0 || digits > kMaxDigits || value > kLongestHeap) return std::nullopt;
  if (text[digits] != '.') return PlainNumber{.integer_part = value, .has_point = false};

  const char* fraction = text + digits + 1;
  size_t places = 0;
  for (unsigned count = kAtOnce; count == kAtOnce && places <= kMaxDecimals; places += count) {
    count = leading_digits(load_little<uint64_t>(fraction + places));
  }
  if (places > kMaxDecimals || fraction[places] == '.' || value == kLongestHeap) return std::nullopt;
  return PlainNumber{.integer_part = value, .has_point = true};
}

}  // namespace fg

// The fastest path of all: TwoFour lines that differ from a known good line only in their digits.
#pragma once

#include <cstdint>
#include <string_view>

namespace fg {

constexpr int64_t kMaxKeyedPiles = 31;
constexpr size_t kMaxPatternBytes = 128;

/// The width of each count of piles in a key.
constexpr unsigned kKeyBits = 5;
static_assert(kMaxKeyedPiles < 1 << kKeyBits);

/// Tells apart the openings with the same number of piles, up to kMaxKeyedPiles.
constexpr size_t opening_key(int64_t ones, int64_t threes, int64_t fours) {
  return static_cast<size_t>(ones + (threes << kKeyBits) + (fours << 2 * kKeyBits));
}

/// Writes memo[key] and a line feed for lines at the front of the text, and returns how many. It may stop a
/// few lines early. The processor must have AVX2.
uint64_t answer_same_lines(std::string_view pattern, std::string_view text, int64_t piles, const char* memo,
                           char* answers);

}  // namespace fg

// A vector holds the same eight columns of four lines. With the pattern subtracted, a byte is a pile's size
// where the pattern has a digit, and zero elsewhere. Two table lookups turn sizes into weights, and a sum of
// absolute differences adds each line's weights up in its own lane. The two sums are
//   ones + 32 threes   and   total + 128 fours.
#include "runtime/solve/kernels/same_lines.h"

#include "base/vectors.h"

#ifdef __x86_64__
#include <immintrin.h>

#include <array>
#include <cstring>

#include "base/bytes.h"
#include "base/text.h"

namespace fg {
namespace {

using Bytes = Avx2::Bytes;
using Words = Avx2::Words;

constexpr size_t kLines = 4;
constexpr size_t kColumns = 8;

constexpr uint8_t kThree = opening_key(0, 1, 0);
constexpr unsigned kTotalBits = 7;
constexpr uint8_t kFour = 4 + (1 << kTotalBits);
static_assert(4 * kMaxKeyedPiles < 1 << kTotalBits, "a line's total stays below its count of fours");

constexpr uint64_t kFourLineFeeds = 0x0a000a000a000a00;  // with room for an answer before each

// Eight columns of the pattern, for each of the lines.
struct Slice {
  Bytes base;    // the pattern, with 0 for every digit
  Bytes max;     // 4 at a digit, 0 elsewhere
  Bytes inside;  // all ones up to the end of the line
};

FG_AVX2 Words add_weights(Bytes weights, Bytes sizes) {
  const __m256i each =
      _mm256_shuffle_epi8(reinterpret_cast<__m256i>(weights), reinterpret_cast<__m256i>(sizes));
  return reinterpret_cast<Words>(_mm256_sad_epu8(each, __m256i{}));
}

FG_AVX2 uint64_t answer_groups(std::string_view pattern, std::string_view text, uint64_t total,
                               const char* memo, char* answers) {
  const size_t width = pattern.size();
  std::array<Slice, kMaxPatternBytes / kColumns> slices{};
  for (size_t column = 0; column < width; ++column) {
    Slice& slice = slices[column / kColumns];
    const bool digit = is_digit(pattern[column]);
    for (size_t lane = column % kColumns; lane < sizeof(Bytes); lane += kColumns) {
      slice.base[lane] = static_cast<uint8_t>(digit ? '0' : pattern[column]);
      slice.max[lane] = digit ? 4 : 0;
      slice.inside[lane] = 0xff;
    }
  }
  // A shuffle looks up within each half of a vector.
  constexpr Bytes kOddWeights = {0, 1, 0, kThree, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, kThree, 0};
  constexpr Bytes kSizeWeights = {0, 1, 2, 3, kFour, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, kFour};

  char* out = answers;
  for (; text.size() >= kLines * width + kColumns; text.remove_prefix(kLines * width)) {
    Words odds{};
    Words sizes{};
    Bytes excess{};
    const Slice* slice = slices.data();
    for (const char* at = text.data(); at < text.data() + width; at += kColumns, ++slice) {
      const Words lines = {load_little<uint64_t>(at), load_little<uint64_t>(at + width),
                           load_little<uint64_t>(at + 2 * width), load_little<uint64_t>(at + 3 * width)};
      const Bytes piles = (reinterpret_cast<Bytes>(lines) - slice->base) & slice->inside;
      excess |= reinterpret_cast<Bytes>(
          _mm256_subs_epu8(reinterpret_cast<__m256i>(piles), reinterpret_cast<__m256i>(slice->max)));
      odds += add_weights(kOddWeights, piles);
      sizes += add_weights(kSizeWeights, piles);
    }
    const Words fours = sizes >> kTotalBits;
    const Words wrong_totals = (sizes - (fours << kTotalBits)) ^ total;
    const auto faults = reinterpret_cast<__m256i>(reinterpret_cast<Words>(excess) | wrong_totals);
    if (_mm256_testz_si256(faults, faults) == 0) break;
    const Words keys = odds + (fours << 2 * kKeyBits);
    uint64_t four_answers = kFourLineFeeds;
    for (size_t line = 0; line < kLines; ++line) {
      four_answers |= uint64_t{static_cast<uint8_t>(memo[keys[line]])} << 16 * line;
    }
    std::memcpy(out, &four_answers, sizeof four_answers);
    out += sizeof four_answers;
  }
  return static_cast<uint64_t>(out - answers) / 2;
}

}  // namespace

uint64_t answer_same_lines(std::string_view pattern, std::string_view text, int64_t piles, const char* memo,
                           char* answers) {
  return answer_groups(pattern, text, static_cast<uint64_t>(2 * piles), memo, answers);
}

}  // namespace fg
#else
uint64_t fg::answer_same_lines(std::string_view, std::string_view, int64_t, const char*, char*) { return 0; }
#endif

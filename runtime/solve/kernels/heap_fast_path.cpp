// The numbers of a stretch are converted in one loop, with a running xor of their Grundy values, and its
// lines are answered in a second. Neither loop has a branch that depends on how many numbers a line has.
#include <algorithm>
#include <vector>

#include "runtime/solve/kernels/fast_path.h"
#include "runtime/solve/kernels/line_scanner.h"

namespace fg {
namespace {

constexpr uint32_t kLongestFastLength = 999;

// The number at the front of plain text, if it has at most three digits; otherwise something larger.
FG_KERNEL inline uint32_t short_number(const char* text) {
  const auto bytes = load_little<uint32_t>(text);
  const uint32_t others = ~bytes & 0x10101010;  // of the plain bytes, only digits have this bit
  if (others == 0) return kLongestFastLength + 1;
  const uint32_t digits =
      static_cast<uint32_t>(uint64_t{bytes} << (36 - std::countr_zero(others))) & 0x0f0f0f0f;
  const uint32_t pairs = (digits * 10 + (digits >> 8)) & 0x00ff00ff;
  return (pairs * (100 << 16 | 1)) >> 16;
}

template <class Vectors>
FG_KERNEL inline Run answer_lines(std::string_view text, std::span<const Grundy> values, char* answers) {
  // The latest numbers, and the xor of the values up to each. A line must fit, with a stretch to spare.
  constexpr uint64_t kRing = 256;
  std::array<uint16_t, kRing> numbers{};
  std::array<Grundy, kRing> xors{};
  uint64_t seen = 0;
  uint64_t line_start = 0;
  Grundy running = 0;
  Run run;
  scan_lines<Vectors>(text, '9', [&](const Stretch& stretch) FG_KERNEL {
    const uint64_t starts = stretch.digits & ~stretch.follows_digit;
    const uint64_t seen_before = seen;
    uint64_t unread = starts;
    for (; unread != 0; unread &= unread - 1, ++seen) {
      const uint32_t number = short_number(stretch.text + std::countr_zero(unread));
      if (number >= values.size()) break;
      numbers[seen % kRing] = static_cast<uint16_t>(number);
      xors[seen % kRing] = running ^= values[number];
    }
    for (uint64_t ends = stretch.line_feeds & below_lowest(unread); ends != 0; ends &= ends - 1) {
      const uint64_t line_end =
          seen_before + static_cast<unsigned>(std::popcount(starts & below_lowest(ends)));
      if (line_end != line_start) {
        const uint64_t count = numbers[line_start % kRing];
        if (line_end - line_start != count + 1 || count == 0 || count > kRing - kStride) return false;
        const bool alice = xors[line_start % kRing] != xors[(line_end - 1) % kRing];
        static constexpr std::array<std::array<char, 8>, 2> kPadded = {{{"Bob\n"}, {"Alice\n"}}};
        std::memcpy(answers + run.answer_bytes, kPadded[alice].data(), 8);
        run.answer_bytes += heap_answer(alice).size();
        ++run.games;
      }
      line_start = line_end;
      run.bytes = stretch.offset + static_cast<unsigned>(std::countr_zero(ends)) + 1;
      ++run.lines;
    }
    return unread == 0;
  });
  return run;
}

}  // namespace

FastPath heap_fast_path(const HeapOracle& oracle, Isa isa) {
  std::vector<Grundy> values(std::min<uint64_t>(oracle.longest_heap(), kLongestFastLength) + 1);
  for (size_t heap = 0; heap < values.size(); ++heap) values[heap] = oracle.grundy(heap);
  return [values = std::move(values), isa](std::string_view text, char* answers) {
    return with_vectors(
        isa, [&]<class Vectors>(Vectors) FG_KERNEL { return answer_lines<Vectors>(text, values, answers); });
  };
}

}  // namespace fg

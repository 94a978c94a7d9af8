// A game is known by how many piles of each size it has, and those are population counts of the line's masks.
#include <vector>

#include "runtime/solve/fast_path.h"
#include "runtime/solve/line_scanner.h"

namespace fg {
namespace {

// Up to here the answers to all openings are looked up in advance. Longer lines dwarf a lookup.
constexpr int64_t kMostMemoPiles = 63;

struct Counts {
  int64_t piles = 0, zeros = 0, ones = 0, threes = 0, fours = 0;
};

struct Masks {
  uint64_t piles, zeros, ones, threes, fours;

  // Counts the piles under `part`.
  FG_KERNEL void count(uint64_t part, Counts& counts) const {
    counts.piles += std::popcount(piles & part);
    counts.zeros += std::popcount(zeros & part);
    counts.ones += std::popcount(ones & part);
    counts.threes += std::popcount(threes & part);
    counts.fours += std::popcount(fours & part);
  }
};

template <class Vectors, class Answer>
FG_KERNEL inline Run answer_lines(std::string_view text, int64_t piles, char* answers, Answer answer) {
  char* out = answers;
  uint64_t bytes = 0;
  uint64_t blank_lines = 0;
  Counts line;
  scan_lines<Vectors>(text, '4', [&](const Stretch& stretch) FG_KERNEL {
    const Masks masks{stretch.digits, bytes_equal<Vectors>(stretch.text, '0'),
                      bytes_equal<Vectors>(stretch.text, '1'), bytes_equal<Vectors>(stretch.text, '3'),
                      bytes_equal<Vectors>(stretch.text, '4')};
    const uint64_t second_digits = stretch.digits & stretch.follows_digit;
    uint64_t done = 0;
    for (uint64_t ends = stretch.line_feeds & below_lowest(second_digits); ends != 0; ends &= ends - 1) {
      const uint64_t before = below_lowest(ends);
      masks.count(before ^ done, line);
      done = before;
      if (line.piles == piles && 2 * line.zeros + line.ones == line.threes + 2 * line.fours) [[likely]] {
        std::memcpy(out, answer(line), 2);
        out += 2;
      } else if (line.piles == 0) {
        ++blank_lines;
      } else {
        return false;
      }
      bytes = stretch.offset + static_cast<unsigned>(std::countr_zero(ends)) + 1;
      line = {};
    }
    masks.count(~done, line);
    return second_digits == 0;
  });
  const auto games = static_cast<uint64_t>(out - answers) / 2;
  return {bytes, games + blank_lines, games, 2 * games};
}

template <class Answer>
Run answer_lines(Isa isa, std::string_view text, int64_t piles, char* answers, Answer answer) {
  return with_vectors(isa, [=]<class Vectors>(Vectors)
                               FG_KERNEL { return answer_lines<Vectors>(text, piles, answers, answer); });
}

}  // namespace

FastPath twofour_fast_path(const TwoFourOracle& oracle, int64_t piles, Isa isa) {
  if (piles > kMostMemoPiles) {
    return [&oracle, piles, isa](std::string_view text, char* answers) {
      return answer_lines(isa, text, piles, answers, [&oracle](const Counts& line) {
        const int64_t twos = line.piles - line.zeros - line.ones - line.threes - line.fours;
        const State state{line.zeros, line.ones, line.threes, line.fours, 0, twos};
        return twofour_answer(oracle.margin(as_opening(state))).data();
      });
    };
  }

  // In a balanced game the threes follow from the rest, and at most half the piles are zeros, or fours.
  const auto place = [side = piles / 2 + 1](const auto& counts) {
    return static_cast<size_t>((counts.ones * side + counts.zeros) * side + counts.fours);
  };
  std::vector<std::array<char, 2>> memo(place(Counts{.ones = 2 * piles / 3 + 1}));
  for_each_opening(piles, [&](const State& opening) {
    twofour_answer(oracle.margin(opening)).copy(memo[place(opening)].data(), 2);
  });
  return [memo = std::move(memo), place, piles, isa](std::string_view text, char* answers) {
    return answer_lines(isa, text, piles, answers, [known = memo.data(), place](const Counts& line) {
      return known[place(line)].data();
    });
  };
}

}  // namespace fg

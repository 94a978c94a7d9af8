// A game is known by how many piles of each size it has, and those are population counts of the line's masks.
#include <vector>

#include "runtime/solve/kernels/fast_path.h"
#include "runtime/solve/kernels/line_scanner.h"
#include "runtime/solve/kernels/same_lines.h"

namespace fg {
namespace {

struct Counts {
  int64_t piles = 0, zeros = 0, ones = 0, threes = 0, fours = 0;

  State unowned() const { return {.zeros = zeros, .ones = ones, .threes = threes, .fours = fours}; }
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
      if (line.piles == piles && line.unowned().is_balanced()) [[likely]] {
        *out++ = answer(line);
        *out++ = '\n';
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
  if (piles > kMostKeyedPiles) {  // such long lines dwarf a lookup
    return [&oracle, piles, isa](std::string_view text, char* answers) {
      return answer_lines(isa, text, piles, answers, [&oracle](const Counts& line) {
        const int64_t twos = line.piles - line.zeros - line.ones - line.threes - line.fours;
        const State state{line.zeros, line.ones, line.threes, line.fours, 0, twos};
        return twofour_answer(oracle.margin(as_opening(state)))[0];
      });
    };
  }

  std::string memo(opening_key(0, 0, piles / 2 + 1), '\0');
  for_each_opening(piles, [&](const State& opening) {
    memo[opening_key(opening.ones, opening.threes, opening.fours)] =
        twofour_answer(oracle.margin(opening))[0];
  });
  return [memo = std::move(memo), piles, isa](std::string_view text, char* answers) {
    const auto answer_any_lines = [&](std::string_view lines, char* into) {
      return answer_lines(isa, lines, piles, into, [known = memo.data()](const Counts& line) {
        return known[opening_key(line.ones, line.threes, line.fours)];
      });
    };
    // If the first line is a game, it is the pattern for the rest.
    const std::string_view first = text.substr(0, text.substr(0, kLongestPattern).find('\n') + 1);
    const bool has_pattern = isa != Isa::portable && answer_any_lines(first, answers).games == 1;
    const uint64_t same = has_pattern ? answer_same_lines(first, text, piles, memo.data(), answers) : 0;
    Run run{.bytes = same * first.size(),
            .lines = same,
            .games = same,
            .answer_bytes = 2 * same,
            .same_lines = same};
    return run += answer_any_lines(text.substr(run.bytes), answers + run.answer_bytes);
  };
}

}  // namespace fg

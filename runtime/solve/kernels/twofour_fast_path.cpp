// A game is known by how many piles of each size it has, and those are population counts of the line's masks.
#include <vector>

#include "runtime/solve/kernels/fast_path.h"
#include "runtime/solve/kernels/line_scanner.h"
#include "runtime/solve/kernels/same_lines.h"

namespace fg {
namespace {

constexpr uint64_t kAnswerBytes = twofour_answer(0).size();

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

// Marks the piles of a chunk that start a game. `left` is the number of piles before the next start.
FG_KERNEL inline uint64_t game_starts(uint64_t piles, uint64_t piles_in_game, uint64_t& left) {
  uint64_t starts = 0;
  for (; count_bits(piles) > left; left = piles_in_game) {
    piles = without_lowest(piles, left);
    starts |= piles ^ without_lowest(piles);
  }
  left -= count_bits(piles);
  return starts;
}

template <class Vectors, class Answer>
FG_KERNEL inline Answered answer_games(std::string_view text, TextFormat format, int64_t piles, char* answers,
                                       Answer answer) {
  const bool by_lines = format.layout != Layout::inside_line;
  char* out = answers;
  uint64_t bytes = 0;
  uint64_t other_lines = 0;  // on which no game ends
  uint64_t open_lines = 0;   // those of the game that has not ended
  auto piles_left = static_cast<uint64_t>(piles);
  Counts game;
  scan<Vectors>(
      text, format, {.top_digit = '0' + kMaxBalls, .has_points = false},
      [&](const TextChunk& chunk) FG_KERNEL {
        const Masks masks{chunk.starts, bytes_equal<Vectors>(chunk.text, '0'),
                          bytes_equal<Vectors>(chunk.text, '1'), bytes_equal<Vectors>(chunk.text, '3'),
                          bytes_equal<Vectors>(chunk.text, '4')};
        uint64_t ends =
            by_lines ? chunk.line_feeds : game_starts(chunk.starts, static_cast<uint64_t>(piles), piles_left);
        uint64_t done = 0;
        for (ends &= below_lowest(chunk.inner_bytes); ends != 0; ends = without_lowest(ends)) {
          const uint64_t before = below_lowest(ends);
          masks.count(before ^ done, game);
          done = before;
          if (game.piles == piles && game.unowned().is_balanced()) [[likely]] {
            *out++ = answer(game);
            *out++ = '\n';
            open_lines = 0;
          } else if (game.piles == 0) {
            ++other_lines;
          } else if (game.piles < piles && format.layout == Layout::several_lines) {
            ++other_lines;
            ++open_lines;
            continue;
          } else {
            return false;
          }
          bytes = chunk.offset + lowest_place(ends) + (by_lines ? 1 : 0);
          game = {};
        }
        masks.count(~done, game);
        return chunk.inner_bytes == 0;
      });
  const auto games = static_cast<uint64_t>(out - answers) / kAnswerBytes;
  return {.bytes = bytes,
          .lines = by_lines ? games + other_lines - open_lines : 0,
          .games = games,
          .words = games * static_cast<uint64_t>(piles),
          .answer_bytes = kAnswerBytes * games};
}

template <class Answer>
Answered answer_games(Isa isa, std::string_view text, TextFormat format, int64_t piles, char* answers,
                      Answer answer) {
  return with_vectors(isa, [=]<class Vectors>(Vectors) FG_KERNEL {
    return answer_games<Vectors>(text, format, piles, answers, answer);
  });
}

}  // namespace

FastPath twofour_fast_path(const TwoFourOracle& oracle, int64_t piles, Isa isa) {
  if (piles > kMaxKeyedPiles) {  // such long lines dwarf a lookup
    return [&oracle, piles, isa](std::string_view text, TextFormat format, char* answers) {
      return answer_games(isa, text, format, piles, answers, [&oracle](const Counts& line) {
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
  return [memo = std::move(memo), piles, isa](std::string_view text, TextFormat format, char* answers) {
    const auto answer_any_lines = [&](std::string_view lines, char* into) {
      return answer_games(isa, lines, format, piles, into, [known = memo.data()](const Counts& line) {
        return known[opening_key(line.ones, line.threes, line.fours)];
      });
    };
    if (format.layout != Layout::one_line) return answer_any_lines(text, answers);
    // If the first line is a game, it is the pattern for the rest.
    const std::string_view first = text.substr(0, text.substr(0, kMaxPatternBytes).find('\n') + 1);
    const bool has_pattern = isa != Isa::portable && answer_any_lines(first, answers).games == 1;
    const uint64_t same = has_pattern ? answer_same_lines(first, text, piles, memo.data(), answers) : 0;
    Answered answered{.bytes = same * first.size(),
                      .lines = same,
                      .games = same,
                      .answer_bytes = kAnswerBytes * same,
                      .same_lines = same};
    return answered += answer_any_lines(text.substr(answered.bytes), answers + answered.answer_bytes);
  };
}

}  // namespace fg

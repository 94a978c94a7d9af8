#include "runtime/solve/solve.h"

#include "runtime/input/numbers.h"
#include "runtime/solve/batch.h"

namespace fg {
namespace {

constexpr uint64_t kLargestCount = 1'000'000'000'000'000'000;

}  // namespace

void solve(const TwoFourOracle& oracle, Source& source, Output& out, const SolveOptions& options) {
  source.detect_encoding();
  Batch batch(source, true, out);
  batch.run(options.notify, [&] {
    const auto piles = static_cast<int64_t>(parse_whole(batch.word(), 1, kMostPiles, "the number of piles"));
    const uint64_t games = parse_whole(batch.word(), 0, kLargestCount, "the number of games");
    const auto read_game = [&] {
      std::array<int64_t, 5> of_size{};
      for (int64_t pile = 0; pile < piles; ++pile) ++of_size[parse_balls(batch.word())];
      const State state{of_size[0], of_size[1], of_size[3], of_size[4], of_size[2], 0};
      require_balanced(state);
      return twofour_answer(oracle.margin(as_opening(state)));
    };
    const bool fast = options.fast_path && piles <= oracle.most_piles();
    batch.answer_games(games, read_game,
                       fast ? twofour_fast_path(oracle, piles, *options.fast_path) : FastPath(),
                       options.threads);
  });
}

void solve(const HeapOracle& oracle, Source& source, Output& out, const SolveOptions& options) {
  source.detect_encoding();
  Batch batch(source, false, out);
  batch.run(options.notify, [&] {
    const uint64_t games = parse_whole(batch.word(), 0, kLargestCount, "the number of games");
    const auto read_game = [&] {
      Grundy total = 0;
      for (uint64_t left = parse_whole(batch.word(), 0, kLargestCount, "the count of lengths"); left > 0;
           --left) {
        total ^= oracle.grundy(parse_length(batch.word(), oracle.has_real_lengths()).whole());
      }
      return heap_answer(total);
    };
    batch.answer_games(games, read_game,
                       options.fast_path ? heap_fast_path(oracle, *options.fast_path) : FastPath(),
                       options.threads);
  });
}

}  // namespace fg

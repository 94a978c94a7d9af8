#include "judge/sets/test_set.h"

#include <algorithm>
#include <map>

#include "base/overloaded.h"
#include "judge/sets/random.h"
#include "runtime/contest/limits.h"
#include "runtime/twofour/words.h"

namespace fg {

TestSet test_set(const OpenGame& game) {
  TestSet files = match(
      game.oracle, [](const TwoFourOracle&) { return twofour_test_set(); },
      [](const HeapOracle& oracle) { return heap_test_set(oracle); });
  std::multimap<size_t, TestFile> by_size;  // equals stay in order
  for (const TestFile& file : files) by_size.emplace(input_of(game, file.games).size(), file);
  std::ranges::transform(by_size, files.begin(), [](auto& entry) { return std::move(entry.second); });
  return files;
}

TestSet twofour_test_set() {
  FixedRandom random;
  TestSet files;
  for (uint64_t piles = kContestLimits.piles.least; piles <= kContestLimits.piles.most; ++piles) {
    Batch openings;
    for_each_opening(static_cast<int64_t>(piles),
                     [&](const State& state) { openings.push_back(random.shuffled(pile_sizes(state))); });
    files.push_back({concat("piles-", piles), random.shuffled(openings)});
  }
  Batch largest = files.back().games;
  for (size_t again = 0; largest.size() < kContestLimits.twofour_games.most; ++again) {
    largest.push_back(random.shuffled(largest[again]));
  }
  files.push_back({"largest", random.shuffled(largest)});
  return files;
}

}  // namespace fg

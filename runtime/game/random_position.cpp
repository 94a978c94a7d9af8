#include "runtime/game/random_position.h"

#include <random>

#include "runtime/twofour/words.h"

namespace fg {
namespace {

// An odd number of piles has no ties, and half of them out of balance make a game of some length.
std::string pick(const TwoFourOracle& oracle, std::mt19937& random) {
  const int64_t count = std::clamp<int64_t>(oracle.max_piles(), 2, random() % 2 == 0 ? 7 : 9);
  std::vector<State> openings;
  for_each_opening(count, [&](const State& opening) {
    if (2 * opening.deficit() >= count) openings.push_back(opening);
  });
  std::vector<uint64_t> piles = pile_sizes(openings[random() % openings.size()]);
  std::shuffle(piles.begin(), piles.end(), random);
  return joined(piles, " ");
}

std::string pick(const HeapOracle& oracle, std::mt19937& random) {
  constexpr size_t kHeaps = 3;
  constexpr uint64_t kSpread = 10;
  std::array<uint64_t, kHeaps> lengths{};
  for (uint64_t& length : lengths) {
    length = std::min(oracle.rules().max_take() + 2 + random() % kSpread, oracle.longest_heap());
  }
  return joined(lengths, " ");
}

}  // namespace

std::string random_position(const Oracle& oracle, uint32_t seed) {
  std::mt19937 random(seed);
  return std::visit([&random](const auto& each) { return pick(each, random); }, oracle);
}

}  // namespace fg

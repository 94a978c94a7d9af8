#include "judge/check/smaller.h"

#include <algorithm>

#include "base/overloaded.h"
#include "runtime/contest/limits.h"

namespace fg {
namespace {

constexpr uint64_t kLevelPile = 2;

ContestGame without(ContestGame game, size_t place) {
  game.erase(game.begin() + static_cast<ptrdiff_t>(place));
  return game;
}

// The other piles make up the balls that went with it.
ContestGame without_pile(const ContestGame& game, size_t place) {
  ContestGame piles = without(game, place);
  while (total_length(piles) < kLevelPile * piles.size()) ++*std::ranges::min_element(piles);
  while (total_length(piles) > kLevelPile * piles.size()) --*std::ranges::max_element(piles);
  return piles;
}

Batch more_level(const ContestGame& piles) {
  Batch games;
  for (size_t from = 0; from < piles.size(); ++from) {
    for (size_t to = 0; to < piles.size(); ++to) {
      if (piles[from] < piles[to] + kMinGap) continue;
      games.push_back(piles);
      --games.back()[from];
      ++games.back()[to];
    }
  }
  return games;
}

// A fault often needs the xor to stay as it is, which dropping a heap would change.
void add_merged(const HeapOracle& oracle, const ContestGame& heaps, size_t kept, size_t dropped,
                Batch& games) {
  const Grundy value = oracle.grundy(heaps[kept]) ^ oracle.grundy(heaps[dropped]);
  ContestGame game = without(heaps, dropped);
  for (game[kept] = 1; game[kept] <= oracle.longest_heap(); ++game[kept]) {
    if (total_length(game) > kContestLimits.total_length) return;
    if (oracle.grundy(game[kept]) == value) return games.push_back(game);
  }
}

std::pair<size_t, uint64_t> size_of(const ContestGame& heaps) { return {heaps.size(), total_length(heaps)}; }

Batch fewer_or_shorter(const HeapOracle& oracle, const ContestGame& heaps) {
  Batch games;
  for (size_t place = 0; place < heaps.size(); ++place) {
    if (heaps.size() > 1) games.push_back({heaps[place]});
    if (heaps.size() > 2) games.push_back(without(heaps, place));
    for (size_t earlier = 0; earlier < place; ++earlier) {
      add_merged(oracle, heaps, earlier, place, games);
      if (heaps.size() > 2) games.push_back(without(without(heaps, place), earlier));
    }
    for (uint64_t length = 1; length < heaps[place]; ++length) {
      games.push_back(heaps);
      games.back()[place] = length;
      games.push_back(heaps);  // and with its copies, as the fault may need them equal
      std::ranges::replace(games.back(), heaps[place], length);
    }
  }
  std::ranges::stable_sort(games, {}, size_of);
  return games;
}

}  // namespace

std::vector<Batch> smaller_batches(const OpenGame& game, const Batch& batch) {
  const bool twofour = contest_of(game.game) == Contest::twofour;
  const ContestGame least = twofour ? ContestGame(kContestLimits.piles.least, kLevelPile) : ContestGame{1};
  std::vector<Batch> batches = {Batch(batch.size(), least)};
  if (batches[0] == batch) return {};
  if (!twofour || batch[0].size() == least.size()) return batches;
  for (size_t place = 0; place < batch[0].size(); ++place) {
    for (ContestGame& piles : batches.emplace_back(batch)) piles = without_pile(piles, place);
  }
  return batches;
}

Batch smaller_games(const OpenGame& game, const ContestGame& larger) {
  Batch games = match(
      game.oracle, [&](const TwoFourOracle&) { return more_level(larger); },
      [&](const HeapOracle& oracle) { return fewer_or_shorter(oracle, larger); });
  if (!std::ranges::is_sorted(larger)) std::ranges::sort(games.emplace_back(larger));
  return games;
}

Batch smallest_games(const OpenGame& game, const ContestGame& larger) {
  if (contest_of(game.game) == Contest::twofour) return {};
  const uint64_t longest = longest_legal_heap(std::get<HeapOracle>(game.oracle));
  Batch games;
  for (uint64_t length = 1; length <= longest; ++length) games.push_back({length});
  for (uint64_t total = 2; total <= kContestLimits.total_length; ++total) {
    for (uint64_t first = 1; first <= total / 2; ++first) {
      if (total - first <= longest) games.push_back({first, total - first});
    }
  }
  std::erase_if(games, [&](const ContestGame& each) { return size_of(each) >= size_of(larger); });
  return games;
}

}  // namespace fg

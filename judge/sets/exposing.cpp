// A wrong value v for the length n matters only in a game that holds n an odd number of times, and then one
// copy does as well. Let the other heaps xor to r. The answer changes exactly if r is G(n) or v. So one game
// with r = G(n), a win for Bob, exposes every v. Where n leaves no room for that, v needs a game with r = v.
#include "judge/sets/exposing.h"

#include <map>
#include <set>
#include <utility>

#include "runtime/contest/limits.h"

namespace fg {
namespace {

// For each xor that other heaps can have in a legal game with this one, the shortest such heaps.
std::map<Grundy, ContestGame> companions_of(const HeapOracle& oracle, uint64_t heap) {
  const uint64_t room = kContestLimits.total_length - heap;
  std::set<Grundy> values = {0};
  ContestGame useful;  // the shortest other length of each value
  for (uint64_t length = 1; length <= std::min(room, oracle.longest_heap()); ++length) {
    if (length != heap && values.insert(oracle.grundy(length)).second) useful.push_back(length);
  }

  // Each round adds one heap to those that the last round improved.
  std::map<Grundy, ContestGame> shortest = {{0, {}}};
  std::map<Grundy, ContestGame> improved = shortest;
  for (uint64_t heaps = 1; heaps < kContestLimits.lengths.most; ++heaps) {
    for (const auto& [total, lengths] : std::exchange(improved, {})) {
      for (const uint64_t length : useful) {
        const uint64_t sum = total_length(lengths) + length;
        if (sum > room) break;
        const auto [entry, is_new] = shortest.try_emplace(total ^ oracle.grundy(length));
        if (!is_new && total_length(entry->second) <= sum) continue;
        entry->second = lengths;
        entry->second.push_back(length);
        improved[entry->first] = entry->second;
      }
    }
  }
  return shortest;
}

}  // namespace

Batch exposing_games(const HeapOracle& oracle) {
  Batch games;
  for (uint64_t heap = 1; heap <= longest_legal_heap(oracle); ++heap) {
    const auto companions = companions_of(oracle, heap);
    const bool bob_can_win = companions.contains(oracle.grundy(heap));
    for (const auto& [total, lengths] : companions) {
      if (bob_can_win && total != oracle.grundy(heap)) continue;
      games.push_back(lengths);
      games.back().push_back(heap);
    }
  }
  return games;
}

}  // namespace fg

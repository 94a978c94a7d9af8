// Choosing a few moves that, between them, give most heaps every rare option that they need.
#pragma once

#include "generator/heap/speculate/option_sets.h"

namespace fg {

/// A heap on which moves are tried.
struct TrialHeap {
  const uint16_t* rank;  // its own, after those of the heaps before it
  uint64_t lacks;        // the ranks that it still needs, in one plane
};

/// Returns the given moves, and the candidates that are worth marking. It is a greedy set cover: each pass
/// takes the moves that give `enough` heaps a rank that they lack, and then halves that number.
inline std::vector<FixedMove> choose_cover(std::vector<FixedMove> given,
                                           std::span<const FixedMove> candidates,
                                           std::vector<TrialHeap> trials, SetShape shape, unsigned plane) {
  // Scanning for a rank that no move found costs about as much as marking this many moves.
  constexpr size_t kMovesPerScan = 768;
  // A move that helps fewer of the trial heaps is likely to be noise.
  constexpr size_t kMinGain = 3;
  // A move is first tried on a sample of the heaps, in which a good one should help this many.
  constexpr size_t kSampleGain = 4;

  const auto found = [bits = shape.word_bits, plane](const TrialHeap& trial, FixedMove move) {
    const unsigned bit = (*(trial.rank - move.distance) ^ move.rank) - plane * bits;
    return trial.lacks & uint64_t{bit < bits} << bit % 64;
  };
  const auto helps = [&](FixedMove move, size_t heaps, size_t enough) {
    size_t gain = 0;
    for (size_t i = 0; i < heaps; ++i) gain += found(trials[i], move) != 0 ? 1U : 0U;
    return gain >= enough;
  };
  const auto mark = [&](FixedMove move) {
    for (TrialHeap& trial : trials) trial.lacks ^= found(trial, move);
    std::erase_if(trials, [](const TrialHeap& trial) { return trial.lacks == 0; });
  };

  const size_t min_gain = std::max(kMinGain, trials.size() / kMovesPerScan);
  for (const FixedMove move : given) mark(move);
  for (size_t enough = std::bit_floor(trials.size() / min_gain) * min_gain / 2; enough >= min_gain;
       enough /= 2) {
    for (const FixedMove move : candidates) {
      if (trials.size() < enough) break;
      if (enough > kSampleGain && !helps(move, trials.size() * kSampleGain / enough, kSampleGain)) continue;
      if (!helps(move, trials.size(), enough)) continue;
      given.push_back(move);
      mark(move);
    }
  }
  return given;
}

}  // namespace fg

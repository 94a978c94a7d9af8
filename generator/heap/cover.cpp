// Greedy: in each pass a move is taken if it finds a lacking rank for enough heaps. Each pass asks less.
#include "generator/heap/cover.h"

namespace fg {
namespace {

// Scanning for a rank that no move found costs about as much as marking so many moves.
constexpr size_t kMovesPerScan = 768;
// A move that helps fewer of the trial heaps has only been lucky.
constexpr size_t kMinGain = 3;
// A move is first tried on a sample of the heaps, in which a good one should help so many.
constexpr size_t kSampleGain = 4;

}  // namespace

std::vector<FixedMove> choose_cover(std::vector<FixedMove> given, std::span<const FixedMove> candidates,
                                    std::vector<TrialHeap> trials, SetShape shape, unsigned plane) {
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

  const size_t least_gain = std::max(kMinGain, trials.size() / kMovesPerScan);
  for (const FixedMove move : given) mark(move);
  for (size_t enough = std::bit_floor(trials.size() / least_gain) * least_gain / 2; enough >= least_gain;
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

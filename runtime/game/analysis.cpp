#include "runtime/game/analysis.h"

#include "base/overloaded.h"
#include "runtime/input/positions.h"

namespace fg {
namespace {

Analysis analyze_piles(const TwoFourOracle& oracle, const TwoFourPosition& position, Listing listing) {
  TwoFourAnalysis analysis = analyze(oracle, position);
  if (listing == Listing::all) analysis.all = list_moves(oracle, position);
  return analysis;
}

// What an analysis needs of a position's heaps, in bounded memory.
class HeapStudy {
 public:
  HeapStudy(const HeapOracle& oracle, Listing listing) : oracle_(oracle), listing_(listing) {}

  void add(const Length& length, uint64_t copies) {
    const uint64_t first = tally_.size() + 1;
    tally_.add(length, copies);
    if (listing_ == Listing::all && copies != 0 && with_moves_.size() <= kMaxListedMoves &&
        oracle_.rules().next_option(length.whole())) {
      with_moves_.push_back({length, first, copies});
    }
  }

  Analysis finish() {
    HeapAnalysis analysis = analyze(oracle_, tally_.take());
    if (listing_ == Listing::all) analysis.all = list_moves(oracle_, with_moves_, analysis.total);
    return analysis;
  }

 private:
  const HeapOracle& oracle_;
  Listing listing_;
  HeapTally tally_;
  std::vector<Heaps> with_moves_;
};

}  // namespace

Analysis analyze(const Oracle& oracle, Lexer& lexer, Listing listing) {
  return match(
      oracle,
      [&](const TwoFourOracle& twofour) {
        const int64_t depth = listing == Listing::all ? kMaxListedMoves + 1 : kLongestLineOfPlay;
        static_assert(kMaxListedMoves >= kLongestLineOfPlay);
        return analyze_piles(twofour, read_twofour_position(lexer, depth), listing);
      },
      [&](const HeapOracle& heaps) {
        HeapStudy study(heaps, listing);
        read_lengths(lexer, heaps.lengths(), kMaxDecimals,
                     [&](const Length& length, uint64_t copies) { study.add(length, copies); });
        return study.finish();
      });
}

Analysis analyze(const Position& position, Listing listing) {
  return match(
      position.board(),
      [=](const TwoFourBoard& board) { return analyze_piles(*board.oracle, board.piles, listing); },
      [=](const HeapBoard& board) {
        HeapStudy study(*board.oracle, listing);
        for (const Heaps& run : board.heaps.runs()) study.add(run.length, run.count);
        return study.finish();
      });
}

}  // namespace fg

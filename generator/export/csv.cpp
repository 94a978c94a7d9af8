#include "generator/export/export.h"

namespace fg {

void write_csv(const HeapOracle& oracle, Output& out) {
  out.print("heap,grundy\n");
  for (uint64_t heap = 0; heap <= oracle.content().longest_heap; ++heap)
    out.print(heap, ',', oracle.grundy(heap), '\n');
}

void write_csv(const TwoFourOracle& oracle, Output& out) {
  out.print("zeros,ones,threes,fours,mine,theirs,margin\n");
  for (int64_t piles = 0; piles <= oracle.content().most_piles; ++piles) {
    for_each_state(piles, [&](const State& state) {
      out.print(state.zeros, ',', state.ones, ',', state.threes, ',', state.fours, ',', state.mine, ',',
                state.theirs, ',', oracle.margin(state), '\n');
    });
  }
}

}  // namespace fg

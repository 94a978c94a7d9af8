#include "generator/export.h"
#include "runtime/games/heap_oracle.h"
#include "runtime/games/twofour_oracle.h"

namespace fg {

void write_csv(const Table& table, Output& out) {
  const uint64_t max = table.header().max;
  if (table.header().rules) {
    const HeapOracle oracle(table, false);
    out.print("heap,grundy\n");
    for (uint64_t heap = 0; heap <= max; ++heap) out.print(heap, ',', oracle.grundy(heap), '\n');
    return;
  }
  const TwoFourOracle oracle(table);
  out.print("zeros,ones,threes,fours,mine,theirs,margin\n");
  for (int64_t piles = 0; piles <= static_cast<int64_t>(max); ++piles) {
    for_each_state(piles, [&](const State& state) {
      out.print(state.zeros, ',', state.ones, ',', state.threes, ',', state.fours, ',', state.mine, ',',
                state.theirs, ',', oracle.margin(state), '\n');
    });
  }
}

}  // namespace fg

#include "judge/sets/batch.h"

#include <algorithm>

#include "base/error.h"
#include "runtime/contest/limits.h"
#include "runtime/contest/strict.h"

namespace fg {

std::string input_of(const OpenGame& game, const Batch& batch) {
  const Contest contest = contest_of(game.game);
  return written_by([&](Output& out) {
    write_header(contest, batch.front(), batch.size(), out);
    for (const ContestGame& each : batch) write_game(contest, each, out);
  });
}

std::string answers_to(const OpenGame& game, std::string_view input) {
  Source source(input, "the test set");
  try {
    return written_by([&](Output& out) { solve_strictly(game.oracle, source, out); });
  } catch (const Error& error) {
    // The exit status of a query past the table would say that the program was judged, and failed.
    if (error.fault() == Fault::out_of_range) fail(Fault::missing_table, error.what());
    throw;
  }
}

Batch part_of(const Batch& batch, size_t first, size_t count) {
  const auto part = std::span(batch).subspan(first, std::min(count, batch.size() - first));
  return {part.begin(), part.end()};
}

uint64_t longest_legal_heap(const HeapOracle& oracle) {
  return std::min(kContestLimits.total_length, oracle.longest_heap());
}

}  // namespace fg

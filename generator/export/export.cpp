#include "generator/export/export.h"

#include "base/error.h"

namespace fg {
namespace {

// The picture's area grows with the fourth power of this.
constexpr uint64_t kMaxPilesDrawn = 100;

Range range_of(const ExportRequest& request, Range usual) {
  const uint64_t last = request.last.value_or(usual.most);
  const uint64_t first = request.first.value_or(std::min(usual.least, last));
  if (first <= last) return {first, last};
  fail(Fault::usage, "--first ", first, " is past ", request.last ? "--last " : "the default of --last, ",
       last);
}

void write_states(const TwoFourOracle& oracle, Range range, Output& out) {
  out.print("zeros,ones,threes,fours,mine,theirs,margin\n");
  for (uint64_t piles = range.least; piles <= range.most; ++piles) {
    for_each_state(static_cast<int64_t>(piles), [&](const State& state) {
      out.print(state.zeros, ',', state.ones, ',', state.threes, ',', state.fours, ',', state.mine, ',',
                state.theirs, ',', oracle.margin(state), '\n');
    });
  }
}

void write_values(const HeapOracle& oracle, Range range, char separator, Output& out) {
  for (uint64_t heap = range.least; heap <= range.most; ++heap) {
    out.print(heap, separator, oracle.grundy(heap), '\n');
  }
}

void write(const TwoFourOracle& oracle, const ExportRequest& request, Output& out) {
  if (request.format == ExportFormat::bfile) {
    fail(Fault::usage, "a b-file is a sequence, and TwoFour's table is none");
  }
  const bool is_picture = request.format == ExportFormat::svg;
  const auto stored = static_cast<uint64_t>(oracle.content().max_piles);
  const Range range = range_of(
      request, is_picture ? Range{kContestLimits.piles.least, std::min(stored, kContestLimits.piles.most)}
                          : Range{0, stored});
  if (const uint64_t most = is_picture ? kMaxPilesDrawn : kMaxPiles; range.most > most) {
    fail(Fault::usage, "--last may be at most ", most, " piles in this format");
  }
  oracle.margin({.mine = static_cast<int64_t>(range.most)});  // fails if the table is too small
  if (is_picture) return draw_openings(oracle, range, out);
  write_states(oracle, range, out);
}

void write(const HeapOracle& oracle, const ExportRequest& request, Output& out) {
  if (request.first > oracle.longest_heap() && !request.last) oracle.fail_past_table(*request.first);
  const Range range = range_of(request, {0, oracle.content().longest_heap});
  if (range.most > oracle.longest_heap()) oracle.fail_past_table(range.most);
  switch (request.format) {
    case ExportFormat::svg: return draw_values(oracle, range, out);
    case ExportFormat::bfile: return write_values(oracle, range, ' ', out);
    case ExportFormat::csv: out.print("heap,grundy\n"); return write_values(oracle, range, ',', out);
  }
}

}  // namespace

void export_table(const Oracle& oracle, const ExportRequest& request, Output& out) {
  std::visit([&](const auto& each) { write(each, request, out); }, oracle);
}

}  // namespace fg

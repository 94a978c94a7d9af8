#include "generator/export/export.h"

#include "base/error.h"
#include "base/overloaded.h"
#include "generator/export/lookup.h"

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

void write_states(const TwoFourOracle& oracle, Range range, bool losing, Output& out) {
  out.print("zeros,ones,threes,fours,mine,theirs,margin\n");
  for (uint64_t piles = range.least; piles <= range.most; ++piles) {
    for_each_state(static_cast<int64_t>(piles), [&](const State& state) {
      const int64_t margin = oracle.margin(state);
      if (losing && margin >= 0) return;
      out.print(state.zeros, ',', state.ones, ',', state.threes, ',', state.fours, ',', state.mine, ',',
                state.theirs, ',', margin, '\n');
    });
  }
}

// A b-file of the losing heaps is their sequence, numbered from 1.
void write_values(const HeapOracle& oracle, Range range, const ExportRequest& request, Output& out) {
  const bool is_csv = request.format == ExportFormat::csv;
  if (is_csv) out.print("heap,grundy\n");
  for (uint64_t heap = range.least, losers = 0; heap <= range.most; ++heap) {
    const Grundy value = oracle.grundy(heap);
    if (request.losing && value != 0) continue;
    if (request.losing && !is_csv) {
      out.print(++losers, ' ', heap, '\n');
    } else {
      out.print(heap, is_csv ? ',' : ' ', value, '\n');
    }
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
  write_states(oracle, range, request.losing, out);
}

void write(const HeapOracle& oracle, const ExportRequest& request, Output& out) {
  if (request.first > oracle.longest_heap() && !request.last) oracle.fail_past_table(*request.first);
  const Range range = range_of(request, {0, oracle.content().longest_heap});
  if (range.most > oracle.longest_heap()) oracle.fail_past_table(range.most);
  if (request.format == ExportFormat::svg) return draw_values(oracle, range, out);
  write_values(oracle, range, request, out);
}

void write_source(const Table& table, const ExportRequest& request, Output& out, const Notify& warn) {
  if (request.first) fail(Fault::usage, "--first does not apply to source, which starts at 0");
  const Language language = request.format == ExportFormat::cpp ? Language::cpp : Language::python;
  const std::string source =
      lookup_source(table, {.language = language, .losing = request.losing, .last = request.last});
  out.write(source);
  warn_if_long(source, request.losing ? "" : "; --losing may make it smaller", warn);
}

}  // namespace

void export_table(const Table& table, const ExportRequest& request, Output& out, const Notify& warn) {
  if (request.format == ExportFormat::cpp || request.format == ExportFormat::python) {
    return write_source(table, request, out, warn);
  }
  if (request.losing && request.format == ExportFormat::svg) {
    fail(Fault::usage, "--losing does not apply to this picture");
  }
  match(
      table.content(), [&](const TwoFourContent&) { write(TwoFourOracle(table), request, out); },
      [&](const HeapContent&) { write(HeapOracle(table), request, out); },
      [](const RulesContent&) -> void {
        fail(Fault::usage, "this does not take a table that was built from rules");
      });
}

}  // namespace fg

#include "runtime/report/analysis.h"
#include "runtime/twofour/words.h"

namespace fg {
namespace {

void write(const TwoFourAnalysis& analysis, Output& out) {
  out.print("A ", describe_margin(analysis.margin), " for the player to move.\n");
  if (analysis.moves.empty()) return out.print("The game is over.\n");
  out.print("Moves, best first:\n");
  for (const auto& [piles, kind, margin] : analysis.moves) {
    out.print("  pile ", piles.from, " (", pile_word(kind.from), ") to pile ", piles.to, " (",
              pile_word(kind.to), "): ", describe_margin(margin), '\n');
  }
  out.print("Best line:");
  for (const RatedPileMove& move : analysis.line) out.print(' ', move.piles.from, '>', move.piles.to);
  out.print(analysis.line_ends_game ? "\n" : " ...\n");
}

void write(const HeapAnalysis& analysis, Output& out) {
  out.print("A ", outcome_word(outcome_of_xor(analysis.total)),
            " for the player to move: the Grundy values xor to ", analysis.total, ".\n");
  for (auto value = analysis.values.begin(); const auto& [length, first, count] : analysis.heaps) {
    out.print("  ", heap_noun(analysis.lengths), ' ', first, ": length ", length.text(), ", value ", *value++,
              count > 1 ? concat(", ", count, " copies\n") : "\n");
  }
  if (analysis.total == 0) return;
  out.print("Winning moves:\n");
  for (const RatedHeapMove& rated : analysis.moves)
    out.print("  ", describe(rated.move, analysis.lengths), '\n');
}

}  // namespace

void write_analysis_text(const Analysis& analysis, Output& out) {
  std::visit([&out](const auto& each) { write(each, out); }, analysis);
}

}  // namespace fg

#include "runtime/report/analysis.h"
#include "runtime/twofour/words.h"

namespace fg {
namespace {

void write_move(const RatedPileMove& move, Output& out) {
  out.print("  pile ", move.piles.from, " (", pile_word(move.kind.from), ") to pile ", move.piles.to, " (",
            pile_word(move.kind.to), "): ", describe_margin(move.margin), '\n');
}

std::string heading(bool is_complete) {
  return is_complete ? "Every move, best first:\n"
                     : concat("Only the first ", kMaxListedMoves, " moves, best first:\n");
}

void write(const TwoFourAnalysis& analysis, Output& out) {
  out.print("A ", describe_margin(analysis.margin), " for the player to move.\n");
  if (analysis.moves.empty()) return out.print("The game is over.\n");
  out.print(analysis.all ? heading(analysis.all->is_complete) : "Moves, best first:\n");
  for (const RatedPileMove& move : analysis.all ? analysis.all->moves : analysis.moves) write_move(move, out);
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
  if (!analysis.best && (analysis.all || analysis.heaps.empty())) return out.print("The game is over.\n");
  if (analysis.total != 0 && !(analysis.all && analysis.all->is_complete)) {
    out.print("Winning moves:\n");
    for (const RatedHeapMove& rated : analysis.moves) {
      out.print("  ", describe(rated.move, analysis.lengths), '\n');
    }
  }
  if (!analysis.all) return;
  out.print(heading(analysis.all->is_complete));
  for (const RatedHeapMove& rated : analysis.all->moves) {
    out.print("  ", describe(rated.move, analysis.lengths), ": ", outcome_word(rated.outcome()),
              ", the xor is then ", rated.total, '\n');
  }
}

}  // namespace

void write_analysis_text(const Analysis& analysis, Output& out) {
  std::visit([&out](const auto& each) { write(each, out); }, analysis);
}

}  // namespace fg

#include "base/json.h"
#include "runtime/report/analysis.h"
#include "runtime/twofour/words.h"

namespace fg {
namespace {

void fill_step(JsonObject& json, const RatedPileMove& move) {
  json.add("from", move.piles.from).add("to", move.piles.to);
}

void fill_pile_move(JsonObject& json, const RatedPileMove& move) {
  fill_step(json, move);
  json.add("margin", move.margin)
      .add("kind", concat(pile_word(move.kind.from), '>', pile_word(move.kind.to)));
}

template <class RatedMove>
void add_ending(JsonObject& json, const std::optional<RatedMove>& best,
                const std::optional<MoveList<RatedMove>>& all, auto fill_move) {
  const auto fill_best = [&](JsonObject& object) { fill_move(object, *best); };
  json.add("over", !best).add("best", best ? std::optional(fill_best) : std::nullopt);
  if (all) json.add("moves_complete", all->is_complete);
}

void fill(JsonObject& json, const TwoFourAnalysis& analysis) {
  json.add("outcome", outcome_word(outcome_of_margin(analysis.margin)))
      .add("margin", analysis.margin)
      .add_each("moves", analysis.all ? analysis.all->moves : analysis.moves, fill_pile_move)
      .add_each("line", analysis.line, fill_step)
      .add("line_complete", analysis.line_ends_game);
  add_ending(json, analysis.moves.empty() ? std::nullopt : std::optional(analysis.moves.front()),
             analysis.all, fill_pile_move);
}

void fill(JsonObject& json, const HeapAnalysis& analysis) {
  const auto fill_move = [&analysis](JsonObject& object, const RatedHeapMove& rated) {
    object.add("heap", rated.move.heap).add("pieces", rated.move.piece_texts());
    if (analysis.lengths == Lengths::integer) object.add("take", rated.move.take);
    if (analysis.all) object.add("outcome", outcome_word(rated.outcome())).add("grundy", rated.total);
  };
  auto value = analysis.values.begin();
  const auto fill_heaps = [&value](JsonObject& object, const Heaps& heaps) {
    object.add("heap", heaps.first)
        .add("length", heaps.length.text())
        .add("copies", heaps.count)
        .add("grundy", *value++);
  };
  json.add("outcome", outcome_word(outcome_of_xor(analysis.total)))
      .add("grundy", analysis.total)
      .add_each("moves", analysis.all ? analysis.all->moves : analysis.moves, fill_move)
      .add_each("heaps", analysis.heaps, fill_heaps);
  add_ending(json, analysis.best, analysis.all, fill_move);
}

}  // namespace

void write_analysis_json(const Analysis& analysis, Output& out) {
  write_json_line(
      out, [&](JsonObject& json) { std::visit([&](const auto& each) { fill(json, each); }, analysis); });
}

}  // namespace fg

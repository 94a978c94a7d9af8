#include "runtime/twofour/analysis.h"

namespace fg {

RatedPileMove rate(const TwoFourOracle& oracle, const TwoFourPosition& position, PileMove move) {
  const MoveKind kind = position.kind_of(move);
  return {move, kind, -oracle.margin(successor(position.state(), kind))};
}

std::optional<RatedPileMove> best_move(const TwoFourOracle& oracle, const TwoFourPosition& position) {
  if (position.state().is_over()) return std::nullopt;
  const auto [kind, margin] = oracle.moves(position.state()).front();
  return RatedPileMove{position.locate(kind), kind, margin};
}

TwoFourAnalysis analyze(const TwoFourOracle& oracle, TwoFourPosition position) {
  TwoFourAnalysis analysis{.margin = oracle.margin(position.state())};
  for (const auto& [kind, margin] : oracle.moves(position.state())) {
    analysis.moves.push_back({position.locate(kind), kind, margin});
  }
  while (!position.state().is_over() && analysis.line.size() < kLongestLineOfPlay) {
    analysis.line.push_back(best_move(oracle, position).value());
    position = position.after(analysis.line.back().piles);
  }
  analysis.line_ends_game = position.state().is_over();
  return analysis;
}

MoveList<RatedPileMove> list_moves(const TwoFourOracle& oracle, const TwoFourPosition& position) {
  MoveList<RatedPileMove> list;
  std::optional<PileMove> move;
  do {
    move = position.next_move(move);
  } while (move &&
           list.add(rate(oracle, position, *move), [](const RatedPileMove& rated) { return rated.margin; }));
  return list;
}

}  // namespace fg

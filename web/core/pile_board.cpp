#include "runtime/twofour/words.h"
#include "web/core/boards.h"

namespace fg {
namespace {

constexpr int64_t kMaxDrawnPiles = 60;

struct DrawnPile {
  int64_t number;  // of the first pile that it stands for
  int64_t count;
};

std::vector<DrawnPile> each_pile(const TwoFourPosition& position) {
  std::vector<DrawnPile> piles;
  for (int64_t number = 1; number <= position.state().piles(); ++number) piles.push_back({number, 1});
  return piles;
}

std::vector<DrawnPile> each_kind(const TwoFourPosition& position) {
  std::vector<DrawnPile> piles;
  for (State state = position.state(); const Pile pile : kPiles) {
    if (state[pile] > 0) piles.push_back({position.locate({pile, pile}).from, state[pile]});
  }
  return piles;
}

Seat owner(Pile pile, Seat mover) {
  return pile == Pile::mine ? mover : pile == Pile::theirs ? other(mover) : Seat::nobody;
}

void fill_pile_move(JsonObject& json, const RatedPileMove& move) {
  json.add("text", concat(move.piles.from, ' ', move.piles.to))
      .add("to", concat(move.piles.to))
      .add("outcome", outcome_word(outcome_of_margin(move.margin)))
      .add("value", concat(std::abs(move.margin)))
      .add("verdict", describe_margin(move.margin));
}

}  // namespace

void add_piles(JsonObject& json, const TwoFourBoard& board, Seat mover, bool with_moves) {
  const TwoFourPosition& position = board.piles;
  const State& state = position.state();
  const bool by_counts = state.piles() > kMaxDrawnPiles;
  const std::vector<DrawnPile> piles = by_counts ? each_kind(position) : each_pile(position);

  const auto fill_pile = [&](JsonObject& object, const DrawnPile& drawn) {
    const Pile pile = position.pile(drawn.number);
    std::vector<RatedPileMove> moves;
    for (const DrawnPile& target : piles) {
      if (!with_moves || !allows(balls(pile), balls(position.pile(target.number)))) continue;
      moves.push_back(rate(*board.oracle, position, {drawn.number, target.number}));
    }
    object.add("number", concat(drawn.number))
        .add("count", concat(drawn.count))
        .add("balls", balls(pile))
        .add("owner", static_cast<int>(owner(pile, mover)))
        .add_each("moves", moves, fill_pile_move);
  };
  const bool first_moves = mover == Seat::first;
  json.add("kind", "piles")
      .add("byCounts", by_counts)
      .add("maxBalls", kMaxBalls)
      .add("owned", std::array{concat(first_moves ? state.mine : state.theirs),
                               concat(first_moves ? state.theirs : state.mine)})
      .add_each("piles", piles, fill_pile);
}

}  // namespace fg

#include "generator/export/cases.h"

#include <numeric>

#include "base/random.h"
#include "runtime/contest/game.h"
#include "runtime/contest/limits.h"
#include "runtime/twofour/words.h"
#include "tables/twofour/index.h"

namespace fg {
namespace {

struct Opening {
  int16_t zeros, ones, fours;

  ContestGame game(int64_t piles) const {
    State state{.zeros = zeros, .ones = ones, .fours = fours};
    state.threes = state.deficit() - state.surplus();
    state.theirs = piles - state.piles();
    return pile_sizes(state);
  }
};

// Visits every rising sequence of so many lengths within the contest's total.
template <class Visit>
void for_each_choice(uint64_t heaps, Visit visit) {
  std::vector<uint64_t> lengths(heaps, 1);
  for (auto raised = lengths.end();;) {
    if (std::accumulate(lengths.begin(), lengths.end(), uint64_t{0}) <= kContestLimits.total_length) {
      visit(lengths);
      raised = lengths.end();
    } else if (raised == lengths.begin()) {
      return;
    }
    --raised;
    std::fill(raised, lengths.end(), *raised + 1);
  }
}

}  // namespace

void write_twofour_cases(int64_t piles, std::optional<RandomGames> random_games, Output& out) {
  std::vector<Opening> deck;
  for_each_opening(piles, [&deck](const State& state) {
    deck.push_back({static_cast<int16_t>(state.zeros), static_cast<int16_t>(state.ones),
                    static_cast<int16_t>(state.fours)});
  });
  write_header(Contest::twofour, deck[0].game(piles), random_games ? random_games->games : deck.size(), out);
  if (!random_games) {
    for (const Opening& opening : deck) write_game(Contest::twofour, opening.game(piles), out);
    return;
  }
  PortableRandom random(random_games->seed);
  for (uint64_t game = 0; game < random_games->games; ++game) {
    ContestGame shuffled = random.draw(deck, game % deck.size()).game(piles);
    for (size_t pile = 0; pile < shuffled.size(); ++pile) random.draw(shuffled, pile);
    write_game(Contest::twofour, shuffled, out);
  }
}

void write_heap_cases(uint64_t heaps, std::optional<RandomGames> random_games, Output& out) {
  if (!random_games) {
    uint64_t games = 0;
    for_each_choice(heaps, [&games](const auto&) { ++games; });
    write_header(Contest::heaps, {}, games, out);
    for_each_choice(heaps, [&out](const auto& lengths) { write_game(Contest::heaps, lengths, out); });
    return;
  }
  // Distinct marks on a line of the total length; the lengths are the distances from each to the one before.
  std::vector<uint64_t> marks(kContestLimits.total_length);
  std::iota(marks.begin(), marks.end(), 1);
  PortableRandom random(random_games->seed);
  write_header(Contest::heaps, {}, random_games->games, out);
  for (uint64_t game = 0; game < random_games->games; ++game) {
    std::vector<uint64_t> lengths(random.between(1, heaps));
    for (size_t heap = 0; heap < lengths.size(); ++heap) lengths[heap] = random.draw(marks, heap);
    std::ranges::sort(lengths);
    std::adjacent_difference(lengths.begin(), lengths.end(), lengths.begin());
    write_game(Contest::heaps, lengths, out);
  }
}

}  // namespace fg

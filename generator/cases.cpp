#include "generator/cases.h"

#include <numeric>
#include <random>
#include <span>

#include "runtime/games/twofour_words.h"
#include "tables/contest.h"
#include "tables/twofour_index.h"

namespace fg {
namespace {

// The standard fixes this engine's numbers, but not those of its distributions or of std::shuffle.
using Random = std::mt19937_64;

// Swaps a random one of the items from `place` on into that place: one step of a shuffle.
template <class Items>
auto& draw(Items& items, size_t place, Random& random) {
  std::swap(items[place], items[place + random() % (items.size() - place)]);
  return items[place];
}

struct Opening {
  int16_t zeros, ones, fours;

  State state(int64_t piles) const {
    State state{zeros, ones, 2 * zeros + ones - 2 * fours, fours, 0, 0};
    state.theirs = piles - state.piles();
    return state;
  }
};

void write_piles(std::string_view digits, Output& out) {
  std::string line(2 * digits.size(), ' ');
  for (size_t pile = 0; pile < digits.size(); ++pile) line[2 * pile] = digits[pile];
  line.back() = '\n';
  out.print(line);
}

void write_lengths(std::span<const uint64_t> lengths, Output& out) {
  out.print(lengths.size());
  for (const uint64_t length : lengths) out.print(' ', length);
  out.print('\n');
}

// Visits every rising sequence of so many lengths within the contest's total.
template <class Visit>
void for_each_choice(uint64_t heaps, Visit visit) {
  std::vector<uint64_t> lengths(heaps, 1);
  for (auto raised = lengths.end();;) {
    if (std::accumulate(lengths.begin(), lengths.end(), uint64_t{0}) <= contest::kMostTotalLength) {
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
  out.print(piles, ' ', random_games ? random_games->games : deck.size(), '\n');
  if (!random_games) {
    for (const Opening& opening : deck) write_piles(pile_digits(opening.state(piles)), out);
    return;
  }
  Random random(random_games->seed);
  for (uint64_t game = 0; game < random_games->games; ++game) {
    std::string digits = pile_digits(draw(deck, game % deck.size(), random).state(piles));
    for (size_t pile = 0; pile < digits.size(); ++pile) draw(digits, pile, random);
    write_piles(digits, out);
  }
}

void write_heap_cases(uint64_t heaps, std::optional<RandomGames> random_games, Output& out) {
  if (!random_games) {
    uint64_t games = 0;
    for_each_choice(heaps, [&games](const auto&) { ++games; });
    out.print(games, '\n');
    for_each_choice(heaps, [&out](const auto& lengths) { write_lengths(lengths, out); });
    return;
  }
  // Distinct marks on a line of the total length; the lengths are the distances from each to the one before.
  std::vector<uint64_t> marks(contest::kMostTotalLength);
  std::iota(marks.begin(), marks.end(), 1);
  Random random(random_games->seed);
  out.print(random_games->games, '\n');
  for (uint64_t game = 0; game < random_games->games; ++game) {
    std::vector<uint64_t> lengths(1 + random() % heaps);
    for (size_t heap = 0; heap < lengths.size(); ++heap) lengths[heap] = draw(marks, heap, random);
    std::ranges::sort(lengths);
    std::adjacent_difference(lengths.begin(), lengths.end(), lengths.begin());
    write_lengths(lengths, out);
  }
}

}  // namespace fg

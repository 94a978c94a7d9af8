// The order of the piles does not matter, so a position is how many there are of each size, and how many of
// the twos belong to the player to move. A search that remembers its results visits each position once.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

namespace {

constexpr unsigned kMaxPiles = 30, kSizes = 5;
constexpr int kLoss = -1, kWin = 1, kUnknown = 2;

struct Position {
  std::array<unsigned, kSizes> piles;  // of each size
  unsigned mine;                       // of the twos
};

// The numbers of twos and of threes follow from the others, as the piles and the balls never change. At most
// half of the piles are zeros, and at most half are fours.
constexpr unsigned kAny = kMaxPiles + 1, kHalf = kMaxPiles / 2 + 1;
std::vector<int> known(size_t{kHalf} * kHalf * kAny * kAny, kUnknown);

int result(const Position& now);

// If the move breaks a two, it is one of the mover's or one of the opponent's.
int result_of_move(Position next, unsigned from, unsigned to, bool breaks_mine) {
  --next.piles[from];
  --next.piles[to];
  ++next.piles[from - 1];
  ++next.piles[to + 1];
  if (breaks_mine) --next.mine;
  if (from - 1 == 2) ++next.mine;
  if (to + 1 == 2) ++next.mine;
  next.mine = next.piles[2] - next.mine;
  return -result(next);
}

// For the player to move: 1 for a win, 0 for a tie, -1 for a loss.
int result(const Position& now) {
  const unsigned theirs = now.piles[2] - now.mine;
  if (now.piles[0] + now.piles[1] == 0) return int{now.mine > theirs} - int{now.mine < theirs};
  int& best = known[((now.piles[0] * kHalf + now.piles[4]) * kAny + now.piles[1]) * kAny + now.mine];
  if (best != kUnknown) return best;
  best = kLoss;
  for (unsigned from = 2; from < kSizes; ++from) {
    for (unsigned to = 0; to + 2 <= from && best != kWin; ++to) {
      if (now.piles[from] == 0 || now.piles[to] == 0) continue;
      const bool breaks = from == 2 || to == 2;
      if (breaks && now.mine > 0) best = std::max(best, result_of_move(now, from, to, true));
      if (!breaks || theirs > 0) best = std::max(best, result_of_move(now, from, to, false));
    }
  }
  return best;
}

}  // namespace

int main() {
  int piles = 0;
  int games = 0;
  if (std::scanf("%d %d", &piles, &games) != 2) return 1;
  while (games-- > 0) {
    Position start{};
    unsigned balls = 0;
    for (int pile = 0; pile < piles && std::scanf("%u", &balls) == 1; ++pile) ++start.piles.at(balls);
    start.mine = start.piles[2] / 2;
    std::printf("%c\n", "201"[result(start) - kLoss]);
  }
}

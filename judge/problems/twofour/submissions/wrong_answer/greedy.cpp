// Wrong: each player makes the move that gains the most piles now, and never looks ahead.
#include <cstdio>
#include <vector>

namespace {

struct Pile {
  int balls;
  int owner;  // of a two: 1 for player 1, -1 for player 2
};

// Returns false if the game is over.
bool move_greedily(std::vector<Pile>& piles, int player) {
  Pile* best_from = nullptr;
  Pile* best_to = nullptr;
  int best_gain = 0;
  for (Pile& from : piles) {
    for (Pile& to : piles) {
      const int gain = int{from.balls == 3} + int{to.balls == 1} - player * (from.owner + to.owner);
      if (from.balls < to.balls + 2 || (best_from != nullptr && gain <= best_gain)) continue;
      best_from = &from;
      best_to = &to;
      best_gain = gain;
    }
  }
  if (best_from == nullptr) return false;
  best_from->owner = --best_from->balls == 2 ? player : 0;
  best_to->owner = ++best_to->balls == 2 ? player : 0;
  return true;
}

}  // namespace

int main() {
  size_t count = 0;
  int games = 0;
  if (std::scanf("%zu %d", &count, &games) != 2) return 1;
  while (games-- > 0) {
    std::vector<Pile> piles(count);
    int dealt_last = 1;
    for (Pile& pile : piles) {
      if (std::scanf("%d", &pile.balls) != 1) return 1;
      if (pile.balls == 2) pile.owner = dealt_last = -dealt_last;
    }
    for (int player = 1; move_greedily(piles, player);) player = -player;
    int lead = 0;
    for (const Pile& pile : piles) lead += pile.owner;
    std::printf("%d\n", lead == 0 ? 0 : 1 + int{lead < 0});
  }
}

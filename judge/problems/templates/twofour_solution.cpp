// The order of the piles does not matter: a position is how many there are of each size, and who owns the
// twos.
using Count = long long;
Count value(Count, Count, Count, Count, Count, Count);  // the game's lookup goes here

#include <array>
#include <cstdio>

int main() {
  const char* const first_wins = "1";
  const char* const second_wins = "2";
  const char* const tie = "0";
  int piles = 0;
  int games = 0;
  if (std::scanf("%d %d", &piles, &games) != 2) return 1;
  while (games-- > 0) {
    std::array<Count, 5> of_size{};
    unsigned balls = 0;
    for (int pile = 0; pile < piles && std::scanf("%u", &balls) == 1; ++pile) ++of_size.at(balls);
    const Count mine = of_size[2] / 2;
    const Count margin = value(of_size[0], of_size[1], of_size[3], of_size[4], mine, of_size[2] - mine);
    const char* const winner = margin > 0 ? first_wins : second_wins;
    std::puts(margin == 0 ? tie : winner);
  }
}

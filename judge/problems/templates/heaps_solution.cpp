// The heaps are independent games, so the first player wins exactly if their Grundy values do not xor to 0.
long long value(long long heap);  // the game's lookup goes here

#include <cstdio>

int main() {
  const char* const first_wins = "Alice";
  const char* const second_wins = "Bob";
  int games = 0;
  int heaps = 0;
  if (std::scanf("%d", &games) != 1) return 1;
  while (games-- > 0 && std::scanf("%d", &heaps) == 1) {
    long long total = 0;
    for (long long heap = 0; heaps-- > 0 && std::scanf("%lld", &heap) == 1;) total ^= value(heap);
    std::puts(total != 0 ? first_wins : second_wins);
  }
}

// Wrong: a full search, but it forgets that a pile of two can be broken again.
#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <map>

namespace {

using Counts = std::array<int, 5>;  // of the piles of each size; twos are left out

std::map<Counts, int> known;

// How many more of the piles that are still open go to the player to move than to the other.
int gain(const Counts& counts) {
  if (counts[0] + counts[1] == 0) return 0;
  if (known.count(counts) != 0) return known[counts];
  int best = INT_MIN;
  for (const unsigned from : {3U, 4U}) {
    for (const unsigned to : {0U, 1U}) {
      Counts next = counts;
      if (next[from]-- == 0 || next[to]-- == 0) continue;
      ++next[from - 1];
      ++next[to + 1];
      const int made = next[2];
      next[2] = 0;
      best = std::max(best, made - gain(next));
    }
  }
  return known[counts] = best;
}

}  // namespace

int main() {
  int piles = 0;
  int games = 0;
  for (bool read = std::scanf("%d %d", &piles, &games) == 2; read && games > 0; --games) {
    Counts counts{};
    size_t size = 0;
    for (int left = piles; left > 0 && std::scanf("%zu", &size) == 1; --left) ++counts.at(size);
    const int odd_two = counts[2] % 2;
    counts[2] = 0;
    const int margin = gain(counts) - odd_two;
    std::printf("%d\n", margin > 0 ? 1 : 2 * int{margin < 0});
  }
}

// TwoFour as a contestant would solve it: scanf, and memoised search on a dense array.
// With no argument it answers contest input. With an argument M it solves every state of up to M piles.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

class Search {
 public:
  explicit Search(int piles) { start(piles); }

  void start(int piles) {
    piles_ = piles;
    memo_.assign(place(piles / 2 + 1, 0, 0, 0), kUnknown);
  }

  // The mover's piles less the opponent's at the end.
  int margin(int zeros, int ones, int fours, int mine) {
    const int threes = 2 * zeros + ones - 2 * fours;
    const int theirs = piles_ - zeros - ones - threes - fours - mine;
    if (zeros + ones == 0) return mine - theirs;
    int16_t& known = memo_[place(zeros, ones, fours, mine)];
    if (known != kUnknown) return known;
    int best = -piles_;
    if (zeros > 0 && mine > 0) best = std::max(best, -margin(zeros - 1, ones + 2, fours, theirs));
    if (zeros > 0 && theirs > 0) best = std::max(best, -margin(zeros - 1, ones + 2, fours, theirs - 1));
    if (zeros > 0 && threes > 0) best = std::max(best, -margin(zeros - 1, ones + 1, fours, theirs));
    if (ones > 0 && threes > 0) best = std::max(best, -margin(zeros, ones - 1, fours, theirs));
    if (fours > 0 && zeros > 0) best = std::max(best, -margin(zeros - 1, ones + 1, fours - 1, theirs));
    if (fours > 0 && ones > 0) best = std::max(best, -margin(zeros, ones - 1, fours - 1, theirs));
    if (fours > 0 && mine > 0) best = std::max(best, -margin(zeros, ones, fours - 1, theirs));
    if (fours > 0 && theirs > 0) best = std::max(best, -margin(zeros, ones, fours - 1, theirs - 1));
    known = static_cast<int16_t>(best);
    return best;
  }

 private:
  static constexpr int16_t kUnknown = INT16_MIN;

  size_t place(int zeros, int ones, int fours, int mine) const {
    const int64_t row = (int64_t{zeros} * (2 * piles_ / 3 + 1) + ones) * (piles_ / 2 + 1) + fours;
    return static_cast<size_t>(row * (piles_ + 1) + mine);
  }

  int piles_ = 0;
  std::vector<int16_t> memo_;
};

void solve_all(Search& search, int piles, long long& states, long long& sum) {
  search.start(piles);
  for (int zeros = 0; zeros <= piles / 2; ++zeros) {
    for (int ones = 0; ones <= piles; ++ones) {
      for (int fours = 0; 2 * fours <= 2 * zeros + ones; ++fours) {
        const int twos = piles - 3 * zeros - 2 * ones + fours;
        for (int mine = 0; mine <= twos; ++mine, ++states) sum += search.margin(zeros, ones, fours, mine);
      }
    }
  }
}

int answer_input() {
  int piles = 0;
  int games = 0;
  if (std::scanf("%d %d", &piles, &games) != 2) return 1;
  Search search(piles);
  while (games-- > 0) {
    std::array<int, 5> count{};
    for (int pile = 0; pile < piles; ++pile) {
      unsigned balls = 0;
      if (std::scanf("%u", &balls) != 1 || balls > 4) return 1;
      ++count[balls];
    }
    const int margin = search.margin(count[0], count[1], count[4], count[2] / 2);
    std::puts(margin > 0 ? "1" : margin < 0 ? "2" : "0");
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) return answer_input();
  long long states = 0;
  long long sum = 0;
  const int max_piles = std::atoi(argv[1]);
  Search search(max_piles);  // one allocation serves every size
  for (int piles = 0; piles <= max_piles; ++piles) solve_all(search, piles, states, sum);
  std::printf("%lld states, margins add up to %lld\n", states, sum);
}

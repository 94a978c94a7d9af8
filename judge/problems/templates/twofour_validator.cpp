// Exits with 42 if standard input keeps TwoFour's limits and exact layout, and otherwise with 43.
#include <cstdio>
#include <cstdlib>

namespace {

constexpr int kValid = 42, kInvalid = 43;
constexpr int kMinPiles = 3, kMaxPiles = 30, kMaxGames = 1000, kMaxBalls = 4;

int line = 1;

void require(bool holds, const char* rule) {
  if (holds) return;
  std::fprintf(stderr, "line %d: %s\n", line, rule);
  std::exit(kInvalid);
}

// Reads a number with no sign or leading zero, and the one character that must follow it.
int read_number(int min, int max, char follower) {
  int value = 0;
  int digits = 0;
  int next = std::getchar();
  for (; next >= '0' && next <= '9'; next = std::getchar()) {
    require(digits++ == 0 || value != 0, "a number has a leading zero");
    value = 10 * value + (next - '0');
    require(value <= max, "a number is too large");
  }
  require(digits > 0, "expected a number");
  require(value >= min, "a number is too small");
  require(next == follower, follower == ' ' ? "expected a space" : "expected a line feed");
  return value;
}

}  // namespace

int main() {
  const int piles = read_number(kMinPiles, kMaxPiles, ' ');
  const int games = read_number(1, kMaxGames, '\n');
  for (line = 2; line <= games + 1; ++line) {
    int balls = 0;
    for (int pile = 1; pile <= piles; ++pile) balls += read_number(0, kMaxBalls, pile < piles ? ' ' : '\n');
    require(balls == 2 * piles, "the piles must hold 2N balls");
  }
  require(std::getchar() == EOF, "expected the end of the input");
  return kValid;
}

// Five contest problems, each from its rule to a program in three commands: build; export or pattern;
// compile.
#include "tests/export/source_test.h"

namespace fg {
namespace {

class Problem : public ProgramTest {
 protected:
  // The program prints `answer`, an expression in a and b, for each line of the calls.
  void expect_solved(const std::string& build, const std::string& write, const std::string& answer,
                     const Calls& calls) const {
    write_file(shell_.path("main.cpp"), concat(R"(#include <cstdio>
      #include "game.h"
      int main() {
        for (long long a, b; std::scanf("%lld %lld", &a, &b) == 2;) std::printf("%lld\n", 0LL + )",
                                               answer, ");\n}"));
    write_file(shell_.path("input"), calls.arguments);
    write_file(shell_.path("expected"), calls.results);
    expect_output(concat("set -e\nforegone-gen build ", build, " -o game.fgt >&2\nforegone-gen ", write,
                         " game.fgt --format cpp >game.h\nc++ -std=c++11 -Wall -Wextra -Werror main.cpp\n",
                         "./a.out <input | diff expected - | head"),
                  "");
  }

  size_t source_bytes() const { return read_file(shell_.path("game.h")).size(); }
};

// It is known that no heap from 1,223 to well past 10^6 loses.
TEST_F(Problem, GrundysGameToAMillion) {
  Calls calls;
  for (int64_t heap = 0; const unsigned value : literal::grundy_values("grundy", 2000)) {
    calls.add({heap, heap}, value == 0);
    ++heap;
  }
  calls.add({2001, 1'000'000}, 0);
  expect_solved("grundy --max 1e6", "export --losing",
                "[&] { int losers = 0; while (a <= b) losers += loses(a++); return losers; }()", calls);
  EXPECT_LT(source_bytes(), 700);
}

TEST_F(Problem, TakingAFibonacciNumberToAThousand) {
  const std::string code = "subtract:1,2,3,5,8,13,21,34,55,89,144,233,377,610,987";
  Calls calls;
  for (int64_t heap = 0; const unsigned value : literal::grundy_values(code, 1000)) {
    calls.add({heap++, 0}, value);
  }
  expect_solved(code + " --max 1000", "export", "value(a)", calls);
}

// Lasker found that G(n) = n, but that 4k + 3 and 4k + 4 change places.
TEST_F(Problem, LaskersNimToTwoToTheThirtyFirst) {
  Calls calls;
  for (const int64_t start : {int64_t{0}, (int64_t{1} << 31) - 5000}) {
    for (int64_t n = start; n <= start + 5000; ++n) {
      calls.add({n, 0}, n + (n % 4 == 3) - (n % 4 == 0 && n > 0));
    }
  }
  expect_solved("$EXAMPLES/games/laskers_nim.cpp", "pattern", "value(a)", calls);
}

// The value is what is left of n without its final ones and the zero before them.
TEST_F(Problem, TakingAtMostHalfToABillion) {
  write_file(shell_.path("half.cpp"), R"(#include <foregone/rules.hpp>
    struct Rules {
      using State = std::array<std::int64_t, 1>;
      static constexpr auto values = foregone::Values::grundy;
      static constexpr State max = {1000};
      static void moves(State state, auto& move) {
        for (std::int64_t k = 1; 2 * k <= state[0]; ++k) move({state[0] - k});
      }
    };)");
  Calls calls;
  for (const int64_t start : {0, (1 << 29) - 2500, 1'000'000'000 - 5000}) {
    for (int64_t n = start; n <= start + 5000; ++n) calls.add({n, 0}, n / (2 * (~n & (n + 1))));
  }
  expect_solved("half.cpp", "pattern", "value(a)", calls);
}

// Who cuts off a strip of width 1 lets the other make a 1 x 1, so only cuts that leave 2 on each side count.
TEST_F(Problem, CuttingARectangleOfUpTo200By200) {
  constexpr size_t kMax = 200;
  std::vector values(kMax + 1, std::vector<size_t>(kMax + 1));
  Calls calls;
  for (size_t a = 2; a <= kMax; ++a) {
    for (size_t b = 2; b <= kMax; ++b) {
      std::array<bool, 4 * kMax> seen{};
      for (size_t cut = 2; 2 * cut <= a; ++cut) seen.at(values[cut][b] ^ values[a - cut][b]) = true;
      for (size_t cut = 2; 2 * cut <= b; ++cut) seen.at(values[a][cut] ^ values[a][b - cut]) = true;
      while (seen.at(values[a][b])) ++values[a][b];
      calls.add({static_cast<int64_t>(a), static_cast<int64_t>(b)}, values[a][b] == 0);
    }
  }
  expect_solved("$EXAMPLES/games/rectangle.cpp", "export --losing", "loses(a, b)", calls);
  EXPECT_LT(source_bytes(), 50'000);
}

}  // namespace
}  // namespace fg

// One probe through the shared library's C interface:
//   probe_benchmark TABLE                   a TwoFour table of 255 piles
//   probe_benchmark BOX REACHABLE STATES    two tables of rules with two coordinates, and states of the
//   second
#include <benchmark/benchmark.h>
#include <foregone/foregone.h>

#include <array>
#include <cstdio>
#include <fstream>
#include <random>
#include <span>
#include <vector>

namespace {

constexpr size_t kWarmQueries = 256;  // few enough for their blocks to stay in the cache

foregone_piles random_piles(int64_t piles, std::mt19937_64& random) {
  const auto below = [&random](int64_t end) {
    return static_cast<int64_t>(random() % static_cast<uint64_t>(end));
  };
  while (true) {
    const int64_t zeros = below(piles + 1);
    const int64_t ones = below(piles + 1);
    const int64_t fours = below(piles + 1);
    const int64_t threes = 2 * zeros + ones - 2 * fours;
    const int64_t twos = piles - zeros - ones - threes - fours;
    if (threes < 0 || twos < 0) continue;
    const int64_t mine = below(twos + 1);
    const auto count = [](int64_t number) { return static_cast<uint64_t>(number); };
    return {count(zeros), count(ones), count(threes), count(fours), count(mine), count(twos - mine)};
  }
}

std::vector<foregone_piles> queries(size_t count, int64_t fewest, int64_t most) {
  std::mt19937_64 random(1);
  std::vector<foregone_piles> piles(count);
  for (auto& each : piles) each = random_piles(std::uniform_int_distribution(fewest, most)(random), random);
  return piles;
}

// The number of queries is a power of two.
template <class Answer, class Query, class Probe>
void measure(const char* name, const char* game, const char* path, const std::vector<Query>& all,
             Probe probe) {
  benchmark::RegisterBenchmark(name, [=](benchmark::State& state) {
    foregone_table* table = nullptr;
    foregone_error error;
    const foregone_status opened =
        game != nullptr ? foregone_open(game, path, &table, &error) : foregone_open_any(path, &table, &error);
    if (opened != FOREGONE_OK) return state.SkipWithError(error.message);
    const std::span each(all);
    Answer answer = 0;
    for (const Query& query : each.first(kWarmQueries)) probe(table, query, &answer, &error);
    size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
      if (probe(table, each[next++ & (each.size() - 1)], &answer, &error) != FOREGONE_OK) {
        state.SkipWithError(error.message);
        break;
      }
      benchmark::DoNotOptimize(answer);
    }
    foregone_close(table);
  });
}

using Pair = std::array<int64_t, 2>;

void measure_rules(const char* name, const char* path, const std::vector<Pair>& states) {
  measure<int64_t>(name, nullptr, path, states, [](auto* table, const Pair& state, auto... rest) {
    return foregone_lookup(table, state.data(), state.size(), rest...);
  });
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (argc != 2 && argc != 4) {
    return std::fputs("usage: probe_benchmark TABLE | BOX REACHABLE STATES\n", stderr), 2;
  }
  const auto margin = [](auto* table, const foregone_piles& piles, auto... rest) {
    return foregone_margin(table, &piles, rest...);
  };
  std::mt19937_64 random(1);
  measure<int64_t>("shipped TwoFour table", "twofour", nullptr, queries(kWarmQueries, 3, 30), margin);
  if (argc == 2) {
    std::vector<uint64_t> lengths(kWarmQueries);
    for (uint64_t& length : lengths) length = 1 + random() % 250;
    measure<uint32_t>("shipped Logging table", "logging", nullptr, lengths, foregone_grundy);
    measure<int64_t>("255 piles: warm block", "twofour", argv[1], queries(kWarmQueries, 250, 255), margin);
    measure<int64_t>("255 piles: mostly cold", "twofour", argv[1], queries(size_t{1} << 16, 150, 255),
                     margin);
  } else {
    std::vector<Pair> states(kWarmQueries);
    std::uniform_int_distribution<int64_t> coordinate(0, 300);
    for (Pair& state : states) state = {coordinate(random), coordinate(random)};
    measure_rules("warm: in a box", argv[1], states);
    std::ifstream input(argv[3]);
    for (Pair& state : states) input >> state[0] >> state[1];
    measure_rules("warm: among reachable states", argv[2], states);
  }
  benchmark::RunSpecifiedBenchmarks();
}

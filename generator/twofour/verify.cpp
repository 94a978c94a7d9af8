#include "generator/verify.h"

#include "base/error.h"
#include "base/threads.h"
#include "generator/twofour/threshold.h"
#include "runtime/games/twofour_oracle.h"
#include "tables/contest.h"

namespace fg {
namespace {

// A mark for each state of two neighbouring layers.
class Marks {
 public:
  explicit Marks(int64_t piles)
      : piles_(piles), side_(piles / 2 + 1), marks_(static_cast<size_t>(2 * side_ * side_ * (piles + 1))) {}

  std::vector<bool>::reference operator[](const State& state) {
    const int64_t row = (state.deficit() % 2 * side_ + state.zeros) * side_ + state.fours;
    return marks_[static_cast<size_t>(row * (piles_ + 1) + state.mine)];
  }

 private:
  int64_t piles_, side_;
  std::vector<bool> marks_;
};

void check_margin(const Table& table, const TwoFourOracle& oracle, const State& state) {
  int64_t best = state.deficit() == 0 ? state.lead() : INT64_MIN;
  for (const Move move : kMoves) {
    if (is_legal(state, move)) best = std::max(best, -oracle.margin(successor(state, move)));
  }
  if (oracle.margin(state) == best) return;
  fail(Fault::bad_input, table.image().name(), " is wrong: it gives 0^", state.zeros, " 1^", state.ones,
       " 3^", state.threes, " 4^", state.fours, " 2m^", state.mine, " 2o^", state.theirs, " the margin ",
       oracle.margin(state), ", but its moves give ", best);
}

// Checks every state, and counts those that an opening leads to. Rows are taken from the last to the first,
// so all the ways into a state have been seen before it is.
uint64_t check_and_walk(const Table& table, const TwoFourOracle& oracle, int64_t piles) {
  Marks reached(piles);
  uint64_t reachable = 0;
  for (int64_t deficit = piles; deficit >= 0; --deficit) {
    std::vector<State> rows;
    for_each_row(piles, deficit, [&rows](const State& row) { rows.push_back(row); });
    for (; !rows.empty(); rows.pop_back()) {
      reached[as_opening(rows.back())] = true;
      for_each_split(rows.back(), [&](const State& state) {
        check_margin(table, oracle, state);
        if (!reached[state]) return;
        ++reachable;
        reached[state] = false;  // for the layer after next
        for (const Move move : kMoves) {
          if (is_legal(state, move)) reached[successor(state, move)] = true;
        }
      });
    }
  }
  return reachable;
}

}  // namespace

std::string verify_twofour(const Table& table, const Job& job) {
  const TwoFourOracle oracle(table);
  const auto most_piles = static_cast<int64_t>(table.header().max);
  const uint64_t states = table.header().states();
  std::atomic<uint64_t> checked = 0;
  std::atomic<uint64_t> reachable = 0;
  parallel_for(table.header().max + 1, job.threads, [&](uint64_t task) {
    const int64_t piles = most_piles - static_cast<int64_t>(task);
    const uint64_t count = check_and_walk(table, oracle, piles);
    if (piles >= contest::kFewestPiles) reachable += count;
    checked += state_count(piles) - state_count(piles - 1);
    job.progress(static_cast<double>(checked) / static_cast<double>(states));
  });
  const auto proved =
      prove_threshold([&oracle](const State& state) { return oracle.residual(state); }, most_piles);
  require_recorded(table, proved);

  std::string report =
      concat("values: ", counted(states, "state"), ", each equal to the best of its moves\n");
  if (most_piles >= contest::kFewestPiles) {
    report += concat("reachable from an opening: ", reachable.load(), " of the ",
                     states - state_count(contest::kFewestPiles - 1),
                     " states with N = ", contest::kFewestPiles, "..", most_piles, '\n');
  }
  return concat(
      report, "proof: ", proved ? concat("threshold ", proved->start, " holds") : "none in this range", '\n');
}

}  // namespace fg

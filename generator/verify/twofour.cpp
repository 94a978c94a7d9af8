#include "generator/verify/verify.h"

#include <atomic>
#include <map>

#include "base/error.h"
#include "os/threads.h"
#include "runtime/contest/limits.h"
#include "runtime/twofour/oracle.h"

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
  for (const MoveKind move : kMoveKinds) {
    if (is_legal(state, move)) best = std::max(best, -oracle.margin(successor(state, move)));
  }
  if (oracle.margin(state) == best) return;
  fail(Fault::bad_input, table.name(), " is wrong: it gives 0^", state.zeros, " 1^", state.ones, " 3^",
       state.threes, " 4^", state.fours, " 2m^", state.mine, " 2o^", state.theirs, " the margin ",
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
        for (const MoveKind move : kMoveKinds) {
          if (is_legal(state, move)) reached[successor(state, move)] = true;
        }
      });
    }
  }
  return reachable;
}

// Whether the residual is constant on each class. A class is named by its counts, which need not balance.
bool threshold_holds(const TwoFourOracle& oracle, int64_t threshold) {
  std::map<std::array<int64_t, kPiles.size()>, int> of_class;
  bool holds = true;
  for (int64_t piles = 0; holds && piles <= piles_to_prove(threshold); ++piles) {
    for_each_state(piles, [&](State state) {
      std::array<int64_t, kPiles.size()> counts{};
      std::ranges::transform(kPiles, counts.begin(),
                             [&](Pile pile) { return count_class(state[pile], threshold); });
      holds &= of_class.try_emplace(counts, oracle.residual(state)).first->second == oracle.residual(state);
    });
  }
  return holds;
}

std::optional<int64_t> least_threshold(const TwoFourOracle& oracle) {
  for (int64_t threshold = 0; piles_to_prove(threshold) <= oracle.content().most_piles; ++threshold) {
    if (threshold_holds(oracle, threshold)) return threshold;
  }
  return std::nullopt;
}

std::string describe(std::optional<int64_t> threshold) {
  return threshold ? concat("period 2 from ", *threshold) : "no repetition";
}

}  // namespace

std::string verify_twofour(const Table& table, const Job& job) {
  const TwoFourOracle oracle(table);
  constexpr auto kFewestPiles = static_cast<int64_t>(kContestLimits.piles.least);
  const int64_t most_piles = oracle.content().most_piles;
  const uint64_t states = state_count(most_piles);
  std::atomic<uint64_t> checked = 0;
  std::atomic<uint64_t> reachable = 0;
  parallel_for(static_cast<uint64_t>(most_piles) + 1, job.threads, [&](uint64_t task) {
    const int64_t piles = most_piles - static_cast<int64_t>(task);
    const uint64_t count = check_and_walk(table, oracle, piles);
    if (piles >= kFewestPiles) reachable += count;
    checked += state_count(piles) - state_count(piles - 1);
    job.progress(static_cast<double>(checked) / static_cast<double>(states));
  });
  const auto proved = least_threshold(oracle);
  if (proved != oracle.content().threshold) {
    fail(Fault::bad_input, table.name(), " is wrong: it records ", describe(oracle.content().threshold),
         ", but its values prove ", describe(proved));
  }

  std::string report =
      concat("values: ", counted(states, "state"), ", each equal to the best of its moves\n");
  if (most_piles >= kFewestPiles) {
    report += concat("reachable from an opening: ", reachable.load(), " of the ",
                     states - state_count(kFewestPiles - 1), " states with N = ", kFewestPiles, "..",
                     most_piles, '\n');
  }
  return concat(report, "proof: ", proved ? concat("threshold ", *proved, " holds") : "none in this range",
                '\n');
}

}  // namespace fg

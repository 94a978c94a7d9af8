#include <gmock/gmock.h>

#include "generator/store/build.h"
#include "generator/twofour/row_solver.h"
#include "generator/twofour/threshold.h"
#include "generator/verify/reach.h"
#include "generator/verify/verify.h"
#include "tests/support/fixtures.h"

namespace fg {
namespace {

using testing::HasSubstr;

int shipped_residual(const State& state) { return shipped_twofour().residual(state); }

TEST(TwoFourTable, EverySmallStateAgreesWithALiteralSearch) {
  literal::TwoFour search;
  for (int piles = 1; piles <= 13; ++piles) {
    for (const literal::Piles& position : literal::positions(piles)) {
      ASSERT_EQ(shipped_twofour().margin(state_of(position)), search.margin(position))
          << literal::text(position);
    }
  }
}

TEST(TwoFourTable, OpeningsHaveThePublishedOutcomes) {
  const auto tally = [](int64_t fewest, int64_t most) {
    std::array<int, 3> outcomes{};
    for (int64_t piles = fewest; piles <= most; ++piles) {
      for_each_opening(piles, [&](const State& opening) {
        const int64_t margin = shipped_twofour().margin(opening);
        ++outcomes[margin > 0 ? 0 : margin < 0 ? 1 : 2];
      });
    }
    return outcomes;
  };
  EXPECT_THAT(tally(30, 30), testing::ElementsAre(221, 0, 735));
  EXPECT_THAT(tally(3, 30), testing::ElementsAre(3'799, 1'063, 3'399));
}

// Straight from the solver's rows, so that neither the fold nor the row coding stands on both sides.
TEST(TwoFourTable, FoldedAnswersEqualDirectlySolvedRows) {
  for (const Isa isa : {Isa::portable, best_isa()}) {
    for (const int64_t piles : {31, 32, 33, 47, 64, 65, 101}) {
      RowSolver solver(piles, isa);
      uint64_t wrong = 0;
      for (int64_t deficit = 0; deficit <= piles; ++deficit) {
        solver.solve_layer(deficit);
        for_each_row(piles, deficit, [&](const State& row) {
          for_each_split(row, [&](const State& state) {
            wrong +=
                solver.residuals(row)[static_cast<size_t>(state.theirs)] != shipped_residual(state) ? 1U : 0U;
          });
        });
      }
      EXPECT_EQ(wrong, 0) << piles << " piles";
    }
  }
}

TEST(TwoFourTable, FoldedAnswersEqualALargerTableOnEveryState) {
  const std::string bytes = solved("twofour", 80);
  const Table table(bytes, "larger");
  const TwoFourOracle larger(table);
  uint64_t right = 0;
  uint64_t states = 0;
  for (int64_t piles = 0; piles <= 80; piles += kStride) {
    for_each_state(piles, [&](const State& state) {
      right += larger.residual(state) == shipped_residual(state) ? 1U : 0U;
    });
    states += state_count(piles) - (piles > 0 ? state_count(piles - 1) : 0);
  }
  EXPECT_EQ(right, states);
}

TEST(TwoFourTable, ThreadsAndInstructionSetsGiveTheSameBytes) {
  const std::string alone = build_twofour(70, {.threads = 1, .isa = Isa::portable}, nullptr);
  for (const int threads : {2, 5}) EXPECT_EQ(build_twofour(70, {.threads = threads}, nullptr), alone);
}

TEST(Threshold, IsTwoAndNeedsTwentyEightPiles) {
  EXPECT_EQ(prove_threshold(shipped_residual, 28), 2);
  EXPECT_EQ(prove_threshold(shipped_residual, 27), std::nullopt);
}

TEST(Threshold, IsRefusedForValuesThatDoNotRepeat) {
  EXPECT_EQ(prove_threshold([](const State& state) { return static_cast<int>(state.zeros % 3); }, 45),
            std::nullopt);
  const auto one_exception = [](const State& state) {
    return shipped_residual(state) + (state == State{.zeros = 14, .fours = 14} ? 2 : 0);
  };
  EXPECT_EQ(prove_threshold(one_exception, 30), std::nullopt);
}

TEST(Threshold, FollowsTheValues) {
  EXPECT_EQ(prove_threshold([](const State& state) { return state.ones < 3 ? 1 : 0; }, 40), 3);
}

TEST(Threshold, ATableWithoutOneRefusesLargerGames) {
  const std::string bytes = solved("twofour", 27);
  const Table table(bytes, "small");
  const Result result = attempt([&] { TwoFourOracle(table).margin({.mine = 28}); });
  EXPECT_EQ(result.fault, Fault::out_of_range);
  EXPECT_THAT(result.error, HasSubstr("foregone-gen build twofour --max 30"));
}

TEST(VerifyTwoFour, CountsTheReachableStatesOnThreads) {
  EXPECT_THAT(verify(*shipped("twofour").table, {.threads = 3}), HasSubstr("58446 of the 58894"));
}

// With 70 piles, a row's states take more than one word of bits.
TEST(VerifyTwoFour, ReachesTheStatesThatAWalkOverEachMoveReaches) {
  for (const int64_t piles : {3, 8, 70}) {
    const RowIndex index(piles);
    std::vector<bool> seen(opening_count(piles) * static_cast<uint64_t>(piles + 1));
    std::vector<State> open;
    for_each_opening(piles, [&open](const State& opening) { open.push_back(opening); });
    while (!open.empty()) {
      const State state = open.back();
      open.pop_back();
      auto mark =
          seen[(index.row_number(state) - index.first_row(piles, 0)) * static_cast<uint64_t>(piles + 1) +
               static_cast<uint64_t>(state.mine)];
      for (const MoveKind kind : kMoveKinds) {
        if (!mark && is_legal(state, kind)) open.push_back(successor(state, kind));
      }
      mark = true;
    }
    EXPECT_EQ(count_reachable(piles), std::ranges::count(seen, true));
  }
}

TEST(VerifyTwoFour, FindsAChangeToAnyByteThatAStateUses) {
  const std::string good = solved("twofour", 9);
  const RowIndex index(9);
  for_each_state(9, [&](const State& state) {
    std::string content = content_of(good);
    content[index.row_number(state) * kRowBytes + place_in_row(state)] ^= 2;
    const std::string wrong = table_of({content_in(good)}, content);
    EXPECT_THAT(attempt([&] { verify(Table(wrong, "t"), {}); }).error, HasSubstr("but its moves give"));
  });
}

TEST(VerifyTwoFour, FindsAWrongValueAndAFalseProof) {
  const std::string good = read_file(shipped_path("twofour"));
  Header header = TableImage(good, "good").header();
  std::string content = content_of(good);
  content[3 * 5000] ^= 2;
  const std::string wrong_value = table_of(header, content);
  EXPECT_THAT(attempt([&] { verify(Table(wrong_value, "t"), {}); }).error, HasSubstr("but its moves give"));

  std::get<TwoFourContent>(header.content).threshold = 1;
  const std::string false_proof = table_of(header, content_of(good));
  EXPECT_THAT(attempt([&] { verify(Table(false_proof, "t"), {}); }).error,
              HasSubstr("prove period 2 from 2"));
}

}  // namespace
}  // namespace fg

#include "tables/twofour/index.h"

#include <gtest/gtest.h>

#include <set>

#include "tables/twofour/fold.h"
#include "tests/support/fixtures.h"

namespace fg {
namespace {

TEST(TwoFourIndex, CountsAreThePublishedOnes) {
  EXPECT_EQ(state_count(30) - state_count(29), 8'266);
  EXPECT_EQ(row_count(30) - row_count(29), 956);
  EXPECT_EQ(state_count(30) - state_count(2), 58'894);
  EXPECT_EQ(row_count(30) - row_count(2), 8'261);
  EXPECT_EQ(state_count(255) - state_count(2), 1'603'275'460);
  EXPECT_EQ(row_count(255) - row_count(2), 30'771'053);
}

TEST(TwoFourIndex, MapsTheLiteralPositionsOneToOneOntoRowsAndSplits) {
  const RowIndex index(20);
  std::set<std::pair<uint64_t, int64_t>> places;
  std::set<uint64_t> rows;
  for (int piles = 0; piles <= 20; ++piles) {
    for (const literal::Piles& position : literal::positions(piles)) {
      const State state = state_of(position);
      ASSERT_TRUE(places.emplace(index.row_number(state), state.mine).second) << literal::text(position);
      rows.insert(index.row_number(state));
    }
  }
  EXPECT_EQ(places.size(), state_count(20));
  EXPECT_EQ(rows.size(), row_count(20));
  EXPECT_EQ(*rows.rbegin(), rows.size() - 1);
}

TEST(TwoFourIndex, NumbersRowsInTheOrderTheyAreVisitedWithMovesLeadingBack) {
  const RowIndex index(45);
  uint64_t next = 0;
  for (int64_t piles = 0; piles <= 45; ++piles) {
    for_each_opening(piles, [&](const State& state) {
      ASSERT_EQ(index.row_number(state), next);
      for (const MoveKind move : kMoveKinds) {
        ASSERT_TRUE(!is_legal(state, move) || index.row_number(successor(state, move)) < next);
      }
      ++next;
    });
  }
}

TEST(TwoFourFold, KeepsBalanceAndClassesAndReachesExactlyItsBound) {
  for (int64_t threshold = 0; threshold <= 4; ++threshold) {
    int64_t largest = 0;
    for (int64_t piles = 0; piles <= 44; ++piles) {
      for_each_state(piles, [&](State state) {
        State folded = fold(state, threshold);
        bool kept = folded.deficit() == folded.surplus();
        for (const Pile pile : kPiles) {
          kept &= folded[pile] == state[pile] ||
                  (folded[pile] >= threshold && (state[pile] - folded[pile]) % 2 == 0);
        }
        ASSERT_TRUE(kept);
        largest = std::max(largest, folded.piles());
      });
    }
    EXPECT_EQ(largest, fold_reach(threshold));
  }
  EXPECT_EQ(fold_reach(2), 21);
  EXPECT_EQ(piles_to_prove(2), 28);
}

}  // namespace
}  // namespace fg

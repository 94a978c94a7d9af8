// Perfect TwoFour, from a table.
#pragma once

#include <vector>

#include "base/error.h"
#include "runtime/table/table.h"
#include "tables/twofour/fold.h"
#include "tables/twofour/index.h"

namespace fg {

struct RatedKind {
  MoveKind kind;
  int64_t margin;  // for the player who makes it
};

[[noreturn]] void fail_unbalanced(int64_t piles, int64_t excess);

/// Fails unless the piles hold two balls each on average.
inline void require_balanced(const State& state) {
  if (!state.is_balanced()) fail_unbalanced(state.piles(), state.surplus() - state.deficit());
}

/// Fails unless these counts, which may be any numbers, are those of a position.
[[gnu::always_inline]] inline void require_position(const State& state) {
  constexpr uint64_t kSummable = uint64_t{1} << 56;  // so that no sum of counts overflows
  static_assert(kSummable > kMaxPiles);
  const auto& [zeros, ones, threes, fours, mine, theirs] = state;
  const bool can_be_summed = static_cast<uint64_t>(zeros | ones | threes | fours | mine | theirs) < kSummable;
  if (!can_be_summed || state.piles() > kMaxPiles) fail(Fault::bad_input, "there are more than 10^15 piles");
  require_balanced(state);
}

/// Every state asked about must be balanced.
class TwoFourOracle {
 public:
  /// The table must be TwoFour's, and must outlive the oracle.
  explicit TwoFourOracle(const Table& table)
      : table_(table), content_(std::get<TwoFourContent>(table.content())), index_(content_.max_piles) {}

  const TwoFourContent& content() const { return content_; }
  /// The largest game that it can answer.
  int64_t max_piles() const { return content_.threshold ? kMaxPiles : content_.max_piles; }

  /// What best play adds to the mover's present lead.
  int residual(const State& state) const {
    // Only a copy has its address taken, so on the usual path the state can stay in registers.
    return state.piles() <= content_.max_piles ? stored(state) : folded(State(state));
  }

  /// The mover's piles less the opponent's at the end of best play.
  int64_t margin(const State& state) const { return state.lead() + residual(state); }

  /// One move of each legal kind, best first.
  std::vector<RatedKind> moves(const State& state) const;

 private:
  int stored(const State& state) const {
    return static_cast<int8_t>(
        table_.bytes().read(index_.row_number(state) * kRowBytes + place_in_row(state)));
  }

  int folded(const State& state) const;

  const Table& table_;
  TwoFourContent content_;
  RowIndex index_;
};

}  // namespace fg

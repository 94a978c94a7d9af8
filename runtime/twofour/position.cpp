#include "runtime/twofour/position.h"

#include <algorithm>

#include "base/error.h"

namespace fg {
namespace {

constexpr Pile as_the_other_sees(Pile pile) {
  return pile == Pile::mine ? Pile::theirs : pile == Pile::theirs ? Pile::mine : pile;
}

}  // namespace

Pile PileRun::pile(int64_t number) const {
  return alternates && (number - first) % 2 != 0 ? as_the_other_sees(first_pile) : first_pile;
}

void TwoFourPosition::add(PileRun run) {
  run.first = state_.piles() + 1;
  const Pile second_pile = run.pile(run.first + 1);
  if (std::min(state_[run.first_pile], state_[second_pile]) < depth_) keep(run);
  state_[run.first_pile] += run.count - run.count / 2;
  state_[second_pile] += run.count / 2;
}

void TwoFourPosition::deal_twos(int64_t copies) {
  add({.first_pile = state_.lead() < 0 ? Pile::mine : Pile::theirs,
       .count = copies,
       .alternates = copies > 1});
}

void TwoFourPosition::keep(const PileRun& run) {
  if (run.count == 0) return;
  if (!runs_.empty() && runs_.back().end() == run.first && runs_.back().alternates == run.alternates &&
      runs_.back().pile(run.first) == run.first_pile) {
    runs_.back().count += run.count;
  } else {
    runs_.push_back(run);
  }
}

std::vector<PileRun>::const_iterator TwoFourPosition::run_from(int64_t number) const {
  return std::ranges::partition_point(runs_, [number](const PileRun& run) { return run.end() <= number; });
}

std::optional<int64_t> TwoFourPosition::first_with_balls(int64_t number, int min_balls, int max_balls) const {
  const auto run = std::find_if(run_from(number), runs_.end(), [=](const PileRun& each) {
    return balls(each.first_pile) >= min_balls && balls(each.first_pile) <= max_balls;
  });
  return run != runs_.end() ? std::optional(std::max(number, run->first)) : std::nullopt;
}

PileMove TwoFourPosition::locate(MoveKind kind) const {
  const auto first = [this](Pile wanted) {
    const auto run = std::ranges::find_if(runs_, [wanted](const PileRun& each) {
      return each.first_pile == wanted || (each.count > 1 && each.pile(each.first + 1) == wanted);
    });
    return run->first_pile == wanted ? run->first : run->first + 1;
  };
  return {first(kind.from), first(kind.to)};
}

std::optional<PileMove> TwoFourPosition::next_move(const std::optional<PileMove>& previous) const {
  if (state_.is_over()) return std::nullopt;
  const auto move_from = [this](int64_t from, int64_t min_to) -> std::optional<PileMove> {
    const auto to = first_with_balls(min_to, 0, balls(pile(from)) - kMinGap);
    if (!to) return std::nullopt;
    return PileMove{from, *to};
  };
  if (const auto move = previous ? move_from(previous->from, previous->to + 1) : std::nullopt) return move;
  const int smallest = state_.zeros > 0 ? 0 : 1;
  const auto from = first_with_balls(previous ? previous->from + 1 : 1, smallest + kMinGap, kMaxBalls);
  return from ? move_from(*from, 1) : std::nullopt;
}

void TwoFourPosition::require_legal(PileMove move) const {
  const auto [from, to] = kind_of(move);
  if (allows(balls(from), balls(to))) return;
  fail(Fault::bad_input, "pile ", move.from, " has ", balls(from), " and pile ", move.to, " has ", balls(to),
       ", but a ball must go to a pile with at least two fewer");
}

TwoFourPosition TwoFourPosition::after(PileMove move) const {
  TwoFourPosition next(depth_);
  next.state_ = successor(state_, kind_of(move));
  for (const PileRun& run : runs_) {
    int64_t start = run.first;
    const auto keep_until = [&](int64_t end) {
      next.keep({as_the_other_sees(run.pile(start)), end - start, run.alternates, start});
    };
    for (const int64_t number : {std::min(move.from, move.to), std::max(move.from, move.to)}) {
      if (number < start || number >= run.end()) continue;
      keep_until(number);
      const Pile changed = pile_of(balls(run.pile(number)) + (number == move.to ? 1 : -1));
      next.keep({.first_pile = as_the_other_sees(changed), .first = number});
      start = number + 1;
    }
    keep_until(run.end());
  }
  return next;
}

}  // namespace fg

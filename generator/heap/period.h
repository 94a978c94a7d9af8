// Finding and proving the period of an octal game. docs/solving.md has the proof in full.
//
// Guy and Smith: if G(n + p) = G(n) for e <= n < 2e + p + t, with e >= 1 and no move taking more than t, then
// it holds for all n >= e. For any later n, the larger part of every split of n + p is at least e + p, so the
// moves from n + p and from n match one for one, with that part shortened by p.
#pragma once

#include <optional>
#include <span>

#include "tables/heap/period.h"

namespace fg {

/// The least period and preperiod, if the values prove them. They are given from the largest heap down to 0.
std::optional<Period> prove_period(const HeapRules& rules, std::span<const Grundy> reversed);

}  // namespace fg

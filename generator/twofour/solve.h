#pragma once

#include <functional>
#include <string_view>

#include "base/vectors.h"

namespace fg {

/// Solves every state with exactly so many piles, and hands over their table content layer by layer.
void solve_piles(int64_t piles, Isa isa, const std::function<void(std::string_view)>& take_layer);

}  // namespace fg

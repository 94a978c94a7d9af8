#pragma once

#include "runtime/game/open_game.h"

namespace fg {

/// The text of a small position in which there is a move, if the table has one.
std::string random_position(const Oracle& oracle, uint32_t seed);

}  // namespace fg

// A contest's game in the ICPC problem package format: the subset of Kattis's `legacy` that DOMjudge imports.
#pragma once

#include "runtime/game/open_game.h"

namespace fg {

/// Fails with a usage error unless the game has a statement.
void require_problem(const Game& game);

/// Makes the folder if need be, and fails if it is not empty. Returns the number of secret inputs.
size_t write_package(const OpenGame& game, const std::string& folder);

/// Whether the format allows the folder's name, from which a judge takes the problem's short name.
bool is_package_name(const std::string& folder);

}  // namespace fg

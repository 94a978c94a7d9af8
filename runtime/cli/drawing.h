// A position as text for a terminal.
#pragma once

#include "runtime/game/position.h"

namespace fg {

enum class Colour { yours = 32, theirs = 31, plain = 33, faint = 2 };

/// Colours text, if colour is on.
struct Paint {
  bool enabled = false;

  std::string operator()(Colour colour, std::string_view text) const {
    return enabled ? concat("\x1b[", static_cast<int>(colour), 'm', text, "\x1b[0m") : std::string(text);
  }
};

/// Fails if the position would not fit on any screen.
void require_drawable(const Position& position);

std::string draw(const Position& position, bool your_move, Paint paint);

/// The rules, and how a move is typed.
std::string instructions(const Position& position);

}  // namespace fg

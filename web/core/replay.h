// A game in play is its start and the text of its moves. It is replayed for each question, so the page can
// keep it in the browser's history, and nothing here can fall out of step with the page.
#pragma once

#include "web/core/boards.h"

namespace fg {

/// Stands for the move that the table would make.
constexpr std::string_view kBestMove = "best";

struct Replay {
  std::string_view start;
  Seat first_mover;
  std::span<const std::string> moves;
  uint64_t shown;   // the moves that lead to the board; the others have been undone
  uint64_t listed;  // the most moves to list for a heap; with 0, piles list none either
};

/// Writes each step, and the board.
void add_replay(JsonObject& json, const Oracle& oracle, const Replay& replay);

/// A small position with a move in it, and with this outcome for the mover if one turns up.
std::string deal_position(const Oracle& oracle, Outcome wanted, uint32_t seed);

}  // namespace fg

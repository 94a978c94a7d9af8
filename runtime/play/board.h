// A game in progress, as the play loop sees it.
#pragma once

#include <memory>
#include <random>
#include <string>

#include "runtime/games/heap_oracle.h"
#include "runtime/games/twofour_oracle.h"
#include "runtime/input/lexer.h"

namespace fg {

/// More would not fit on any screen.
constexpr int64_t kMostOnBoard = 1000;

enum class Colour { yours = 32, theirs = 31, plain = 33, faint = 2 };

/// Colours text, if colour is on.
struct Paint {
  bool enabled;

  std::string operator()(Colour colour, std::string_view text) const {
    return enabled ? concat("\x1b[", static_cast<int>(colour), 'm', text, "\x1b[0m") : std::string(text);
  }
};

/// A board never changes: a move gives a new one, and undo goes back to an old one.
class Board {
 public:
  struct Turn {
    std::unique_ptr<const Board> board;
    std::string description;
    std::string command;  // what a player types for it
  };

  virtual ~Board() = default;

  virtual std::string instructions() const = 0;
  virtual std::string draw(bool your_move, Paint paint) const = 0;
  virtual bool is_over() const = 0;
  /// Positive if the player to move wins with best play, negative if she loses.
  virtual int64_t value() const = 0;
  /// "win by 2", "loss".
  virtual std::string describe_value(int64_t value) const = 0;

  /// Plays the move that the words name. If it is illegal, a bad_input error explains why.
  virtual Turn play(std::span<const std::string> words) const = 0;
  virtual Turn play_best() const = 0;
};

/// The board for the position on the lexer's line.
std::unique_ptr<const Board> read_board(const TwoFourOracle& oracle, Lexer& lexer);
std::unique_ptr<const Board> read_board(const HeapOracle& oracle, Lexer& lexer);

/// A small position in which there is a move, if the table has one.
std::string random_position(const TwoFourOracle& oracle, std::mt19937& random);
std::string random_position(const HeapOracle& oracle, std::mt19937& random);

}  // namespace fg

// Plays both sides of a game: bot GAME POSITION
#include <foregone/foregone.hpp>
#include <iostream>

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  foregone::Position position = foregone::Table(argv[1]).position(argv[2]);
  int player = 1;
  for (; const auto move = position.best_move(); player = 3 - player) {
    std::cout << "player " << player << ": " << move->description << '\n';
    position = position.after(*move);
  }
  if (position.outcome() == FOREGONE_TIE) {
    std::cout << "a tie\n";
  } else {
    std::cout << "player " << (position.outcome() == FOREGONE_WIN ? player : 3 - player) << " wins\n";
  }
} catch (const foregone::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

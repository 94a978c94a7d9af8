#include "runtime/contest/game.h"

#include "base/overloaded.h"

namespace fg {

Contest contest_of(const Game& game) {
  return match(
      game.kind, [](TwoFour) { return Contest::twofour; }, [](const HeapGame&) { return Contest::heaps; });
}

void write_header(Contest contest, const ContestGame& first, uint64_t games, Output& out) {
  switch (contest) {
    case Contest::twofour: return out.print(first.size(), ' ', games, '\n');
    case Contest::heaps: return out.print(games, '\n');
  }
}

void write_game(Contest contest, const ContestGame& game, Output& out) {
  std::string line;
  switch (contest) {
    case Contest::twofour:
      line.assign(2 * game.size(), ' ');
      for (size_t pile = 0; pile < game.size(); ++pile) line[2 * pile] = static_cast<char>('0' + game[pile]);
      break;
    case Contest::heaps:
      line = concat(game.size(), ' ');
      for (const uint64_t length : game) line += concat(length, ' ');
      break;
  }
  line.back() = '\n';
  out.print(line);
}

}  // namespace fg

// The first line is a position, and each other a move. A move is refused, or leads to the position that it
// promised, and both read back from their own text.
#include "runtime/game/position.h"
#include "tests/fuzz/target.h"
#include "tests/support/fixtures.h"

namespace {

void play(const fg::Oracle& oracle, std::span<const std::string_view> lines) {
  fg::Position position(oracle, lines[0]);
  for (const std::string_view line : lines.subspan(1)) {
    const fg::Move move = position.read_move(line);
    require(position.read_move(move.text).description == move.description);
    position.next_move(move);
    position = position.after(move);
    require(position.verdict_for_opponent().text == move.verdict.text);
    std::optional<fg::Position> again;
    require(!fg::attempt([&] { again.emplace(oracle, position.text()); }).fault);
    require(again->size() == position.size() && again->verdict().value == position.verdict().value);
  }
}

}  // namespace

void fuzz(std::string_view input) {
  static const fg::OpenGame kayles = fg::solved_game("kayles", 250);
  const std::vector<std::string_view> lines = fg::split(input, "\n");
  if (lines.empty()) return;
  for (const fg::OpenGame* game : {&fg::shipped("twofour"), &fg::shipped("logging"), &kayles}) {
    const fg::Result result = fg::attempt([&] { play(game->oracle, lines); });
    require(!result.fault || result.fault == fg::Fault::bad_input);
  }
}

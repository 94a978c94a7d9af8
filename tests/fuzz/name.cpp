// A game's name is refused, or has a code that reads back as the same game, and a usable file name.
#include "tests/fuzz/target.h"
#include "tests/support/fixtures.h"

void fuzz(std::string_view input) {
  const fg::Result result = fg::attempt([input] {
    const fg::Game game = fg::parse_game(input);
    require(fg::parse_game(game.code).code == game.code && fg::parse_game(game.name).code == game.code);
    for (const std::string& name : fg::table_names(game)) {
      require(name.size() < 100 && name[0] != '.' && name.find_first_of("/: ") == std::string::npos);
    }
  });
  require(!result.fault || result.fault == fg::Fault::usage);
  require(fg::printable(result.error) == result.error);
  fg::parse_size(input);
}

// The fast paths give the lexer's answers and errors, and --strict changes no answer that it gives.
#include "tests/fuzz/target.h"
#include "tests/support/fixtures.h"

void fuzz(std::string_view input) {
  for (const char* game : {"twofour", "logging"}) {
    const fg::Result plain = fg::solve_text(game, input, std::nullopt);
    require(!plain.fault || plain.fault == fg::Fault::bad_input);
    require(fg::printable(plain.error) == plain.error);
    for (const fg::Isa isa : {fg::Isa::portable, fg::best_isa()}) {
      require(fg::solve_text(game, input, isa) == plain);
    }
    const fg::Result strict = fg::solve_text_strictly(game, input);
    require(strict.fault || strict == plain);
  }
}

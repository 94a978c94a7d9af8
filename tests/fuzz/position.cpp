// Whatever the positions, every line of output is JSON.
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/fuzz/target.h"
#include "tests/support/fixtures.h"

void fuzz(std::string_view input) {
  for (const char* game : {"twofour", "logging"}) {
    const fg::Result result = fg::analyze_text(game, input);
    require(!result.fault || result.fault == fg::Fault::bad_input);
    require(!result.out.empty());
    std::istringstream lines(result.out);
    for (std::string line; std::getline(lines, line);) require(nlohmann::json::accept(line));
  }
}

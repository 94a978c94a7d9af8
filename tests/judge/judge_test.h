#pragma once

#include <nlohmann/json.hpp>
#include <sstream>

#include "judge/sets/batch.h"
#include "tests/programs/program_test.h"
#include "tests/support/fixtures.h"

namespace fg {

/// The games of an input in a contest's layout.
inline Batch games_in(const std::string& game, const std::string& input) {
  std::istringstream words(input);
  size_t count = 0;
  size_t games = 0;
  if (game == "twofour") words >> count;
  words >> games;
  Batch batch(games);
  for (ContestGame& each : batch) {
    if (game != "twofour") words >> count;
    each.resize(count);
    for (uint64_t& size : each) words >> size;
  }
  return batch;
}

class JudgeTest : public ProgramTest {
 protected:
  /// The report of `check --json ARGUMENTS`. A busy machine must not turn a verdict into a time limit.
  nlohmann::json judged(const std::string& arguments, const std::string& seconds = "60") const {
    const auto [status, out, err] =
        shell_.run("foregone-judge check --json --seconds " + seconds + ' ' + arguments);
    nlohmann::json report = nlohmann::json::parse(out.empty() ? "{}" : out);
    EXPECT_EQ(status, report["verdict"] == "accepted" ? 0 : 1) << arguments << '\n' << err;
    return report;
  }

  /// Writes ./student, a shell script.
  void student(const std::string& script) const {
    write_file(shell_.path("student"), "#!/bin/bash\nhome='" + shell_.path("") + "'\n" + script + '\n');
    shell_.run("chmod +x student");
  }

  /// What `check ARGUMENTS` prints.
  std::string report_on(const std::string& arguments) const {
    return shell_.run("foregone-judge check --seconds 60 " + arguments).out;
  }
};

}  // namespace fg

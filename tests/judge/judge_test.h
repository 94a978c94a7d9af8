#pragma once

#include <nlohmann/json.hpp>

#include "tests/programs/program_test.h"
#include "tests/support/fixtures.h"

namespace fg {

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
};

}  // namespace fg

#pragma once

#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace fg {

class ProgramTest : public testing::Test {
 protected:
  void expect_output(const std::string& script, const std::string& out) const {
    const Shell::Finished finished = shell_.run(script);
    EXPECT_EQ(finished.status, 0) << script << '\n' << finished.err;
    EXPECT_EQ(finished.out, out) << script;
  }

  void expect_failure(const std::string& script, int status, const std::string& message) const {
    const Shell::Finished finished = shell_.run(script);
    EXPECT_EQ(finished.status, status) << script;
    EXPECT_THAT(finished.err, testing::HasSubstr(message)) << script;
  }

  Shell shell_;
};

}  // namespace fg

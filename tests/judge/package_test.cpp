#include <filesystem>
#include <random>

#include "tests/judge/judge_test.h"

namespace fg {
namespace {

namespace fs = std::filesystem;

class Package : public JudgeTest, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override { ASSERT_EQ(shell_.run("foregone-judge package " + GetParam() + " -o p").status, 0); }

  std::vector<fs::path> files_in(const std::string& folder) const {
    std::vector<fs::path> paths(fs::directory_iterator(shell_.path("p/" + folder)), {});
    std::ranges::sort(paths);
    EXPECT_FALSE(paths.empty()) << folder;
    return paths;
  }

  // The build has compiled the source that the packaged file is a copy of.
  std::string compiled(const fs::path& source) const {
    const fs::path original =
        SOURCE_DIR "/judge/problems" / fs::path(GetParam()) / fs::relative(source, shell_.path("p"));
    EXPECT_EQ(read_file(source), read_file(original));
    return concat(BUILD_DIR "/judge/problems/", GetParam(), '_', source.stem().native());
  }

  // On each side of every limit.
  static std::vector<std::string> edges() {
    if (GetParam() == "logging") {
      return {"0\n",
              "1\n0\n",
              "1\n1 0\n",
              "1\n1 250\n",
              "1\n1 251\n",
              "1\n2 125 125\n",
              "1\n2 125 126\n",
              "1\n1 2.5\n",
              "1\n7" + repeat(" 1", 7) + '\n',
              "1\n8" + repeat(" 1", 8) + '\n',
              "449\n" + repeat("1 1\n", 449),
              "450\n" + repeat("1 1\n", 450),
              "1\n1 4294967297\n"};
    }
    return {"3 0\n",
            "2 1\n2 2\n",
            "3 1\n0 2 4\n",
            "3 1\n0 1 5\n",
            "3 1\n00 2 4\n",
            "30 1\n2" + repeat(" 2", 29) + '\n',
            "31 1\n2" + repeat(" 2", 30) + '\n',
            "3 1000\n" + repeat("2 2 2\n", 1000),
            "3 1001\n" + repeat("2 2 2\n", 1001),
            "3 4294967297\n2 2 2\n"};
  }
};

INSTANTIATE_TEST_SUITE_P(Game, Package, testing::Values("twofour", "logging"));

TEST_P(Package, HoldsAProblemWhoseAnswersAreThoseOfItsSolution) {
  EXPECT_THAT(read_file(shell_.path("p/problem.yaml")), testing::HasSubstr("source: "));
  EXPECT_THAT(read_file(shell_.path("p/problem_statement/problem.en.tex")),
              testing::StartsWith("\\problemname{"));
  expect_output(concat("cmp p/data/sample/1.in $EXAMPLES/", GetParam(), ".txt; for f in p/data/*/*.in; do ",
                       compiled(files_in("submissions/accepted")[0]), " < $f | cmp - ${f%.in}.ans; ",
                       compiled(files_in("input_validators")[0]), " < $f; echo $?; done 2>&1 | uniq"),
                "42\n");
}

TEST_P(Package, ItsValidatorAgreesWithSolveStrict) {
  std::vector<std::string> inputs = edges();
  const std::string sample = read_file(shell_.path("p/data/sample/1.in"));
  inputs.insert(inputs.end(), {"", sample + '\n', sample.substr(0, sample.size() - 1), "\ufeff" + sample});
  std::mt19937 random(1);
  constexpr std::string_view kBytes = "0123459 \n\r\t-+\xff";
  while (inputs.size() < 150) {
    const size_t place = random() % sample.size();
    const size_t removed = random() % 2;
    const size_t added = random() % 2;
    inputs.push_back(std::string(sample).replace(place, removed, added, kBytes[random() % kBytes.size()]));
  }

  std::string statuses;
  for (size_t number = 0; number < inputs.size(); ++number) {
    write_file(shell_.path(concat(number, ".in")), inputs[number]);
    statuses += concat(number, solve_text_strictly(GetParam(), inputs[number]).fault ? " 43\n" : " 42\n");
  }
  expect_output(concat("for n in {0..", inputs.size() - 1, "}; do ",
                       compiled(files_in("input_validators")[0]), " < $n.in; echo $n $?; done"),
                statuses);
}

TEST_P(Package, ItsRightSolutionPassesAndEachWrongOneFailsOnASmallCase) {
  for (const fs::path& source : files_in("submissions/accepted")) {
    EXPECT_EQ(judged(GetParam() + " -- " + compiled(source))["verdict"], "accepted") << source;
  }
  for (const fs::path& source : files_in("submissions/wrong_answer")) {
    nlohmann::json report = judged(GetParam() + " -- " + compiled(source));
    EXPECT_EQ(report["verdict"], "wrong answer") << source;
    EXPECT_LE(report["input"].get<std::string>().size(), std::string("4 1\n1 1 2 4\n").size()) << source;
  }
}

TEST_P(Package, OnlyAnEmptyFolderIsWrittenAndNeverByHalves) {
  const std::string package = "foregone-judge package " + GetParam() + " -o ";
  expect_failure("mkdir used; touch used/.mine;" + package + "used", 3, "used: it is not empty");
  expect_failure("ulimit -f 4;" + package + "cut", 3, "File too large");
  expect_output("find used cut", "used\nused/.mine\ncut\n");
  expect_output(package + "cut > /dev/null && diff -r p cut", "");
}

}  // namespace
}  // namespace fg

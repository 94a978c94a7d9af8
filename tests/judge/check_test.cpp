#include "tests/judge/judge_test.h"

namespace fg {
namespace {

using testing::HasSubstr;
using testing::Not;

class CheckProgram : public JudgeTest {
 protected:
  // Leaves a child in its group, and an orphan in a session of its own, and notes all three processes.
  static constexpr const char* kBreeds = R"(
      sleep 300 & child=$!
      orphan=$(setsid sleep 300 >&2 & echo $!)
      echo $$ $child $orphan >> "$home/pids"
  )";
  static constexpr const char* kListsSurvivors = R"(
      [ -s pids ] || echo it never ran
      for pid in $(cat pids); do if [ -e /proc/$pid ]; then echo $pid; fi; done
  )";
};

TEST_F(CheckProgram, WhiteSpaceDoesNotMatter) {
  student(R"(foregone solve logging | sed 's/$/  \r/')");
  EXPECT_EQ(judged("logging -- ./student")["verdict"], "accepted");
}

TEST_F(CheckProgram, ServesNamedFilesInAFreshFolderAndLeavesNone) {
  student(
      "[ ! -e logging.out ] && foregone solve logging logging.in > logging.out < /dev/null; echo debugging");
  expect_output(
      "mkdir tmp; TMPDIR=tmp foregone-judge check logging --seconds 60 -- ./student | cut -d: -f1; find .  | "
      "sort",
      "accepted\n.\n./student\n./tmp\n");
}

TEST_F(CheckProgram, ArgumentsMeetNoShellAndMayNameFilesHere) {
  student(R"(printf '%s|' "$@")");
  EXPECT_EQ(judged("logging -- bash ./student '$(x) *' '' --json")["got"], "$(x) *||--json|");
  shell_.run("mkdir work; touch work/mine");
  EXPECT_EQ(judged("logging -- bash student work")["got"], "work|");
  expect_output("ls work", "mine\n");
}

TEST_F(CheckProgram, PrintingATieForPlayerTwoFailsAndTheInputIsSaved) {
  student("foregone solve twofour | tr 2 0");
  nlohmann::json report = judged("twofour --save failed.in -- ./student");
  EXPECT_EQ(report["verdict"], "wrong answer");
  EXPECT_EQ(report["input"], "3 1\n2 2 2\n");
  EXPECT_EQ(report["expected"], "2\n");
  EXPECT_EQ(report["got"], "0\n");
  EXPECT_EQ(report["flaky"], false);
  EXPECT_EQ(read_file(shell_.path("failed.in")), "3 1\n2 2 2\n");
}

TEST_F(CheckProgram, WorksForAnyHeapGameWithATable) {
  shell_.run("foregone-gen build 0.16 --max 60 -o short.fgt");
  const std::string table = " --table short.fgt";
  EXPECT_EQ(judged("0.16" + table + " -- foregone solve 0.16" + table)["verdict"], "accepted");
  EXPECT_EQ(judged("kayles -- foregone solve logging")["input"], "1\n1 1\n");
}

TEST_F(CheckProgram, EachWayToGoWrongHasItsVerdict) {
  for (const auto& [script, verdict, cause] :
       std::vector<std::array<std::string, 3>>{{"true", "wrong answer", "printed none"},
                                               {"echo Bob Bob", "wrong answer", "after the last answer"},
                                               {"echo Bob; exit 3", "run-time error", "status 3"},
                                               {"kill -SEGV $$", "run-time error", "signal 11"},
                                               {"kill -KILL 0", "run-time error", "signal 9"},
                                               {"yes", "output limit", "8 MiB"},
                                               {"yes > logging.out", "output limit", "8 MiB"},
                                               {"mkfifo logging.out", "wrong answer", "printed none"}}) {
    student(script);
    nlohmann::json report = judged("logging -- ./student");
    EXPECT_EQ(report["verdict"], verdict) << script;
    EXPECT_THAT(report["cause"], HasSubstr(cause)) << script;
    EXPECT_EQ(report["input"], "1\n1 1\n") << script;
  }
}

TEST_F(CheckProgram, WhatAProgramWritesIsCutShortAndHarmless) {
  student(R"(printf '\033[2Jfirst\xff\n' | tee /dev/stderr; seq 100000 | tee /dev/stderr; echo last >&2)");
  const std::string text = shell_.run("foregone-judge check logging --seconds 60 -- ./student").out;
  EXPECT_THAT(text, HasSubstr("Its stderr:\n  \\x1b[2Jfirst\\xff\n"));
  EXPECT_THAT(text, HasSubstr("  last\n"));
  EXPECT_THAT(text, Not(HasSubstr("\x1b")));
  EXPECT_LT(text.size(), 2000);
  EXPECT_LT(judged("logging -- ./student")["stderr"].get<std::string>().size(), 2100);
}

TEST_F(CheckProgram, AProgramThatFailsOnlySometimesIsCalledSo) {
  student(R"(if mkdir "$home/ran"; then echo Carol; else foregone solve logging; fi)");
  nlohmann::json report = judged("logging -- ./student");
  EXPECT_EQ(report["verdict"], "wrong answer");
  EXPECT_EQ(report["flaky"], true);
}

TEST_F(CheckProgram, NothingOutlivesAProgramThatEndsOrHangs) {
  student(std::string(kBreeds) + "foregone solve logging");
  EXPECT_EQ(judged("logging -- ./student")["verdict"], "accepted");
  student(std::string(kBreeds) + "trap '' TERM; exec >&- 2>&-; wait");
  EXPECT_EQ(judged("logging -- ./student", "0.5")["verdict"], "time limit");
  expect_output(kListsSurvivors, "");
}

TEST_F(CheckProgram, NothingOutlivesAnInterruption) {
  student(std::string(kBreeds) + "wait");
  const std::string start = R"(
      set -m; rm -f pids; mkdir -p tmp
      TMPDIR=tmp foregone-judge check logging --seconds 200 -- ./student &
      until [ -s pids ]; do sleep 0.02; done
  )";
  expect_output(start + "kill -TERM -$!; wait $!; echo $?; ls tmp" + kListsSurvivors, "143\n");
  // After SIGKILL, the keeper tidies up by itself.
  expect_output(start +
                    "kill -KILL -$!; for pid in $(cat pids); do timeout 100 tail -s 0.02 --pid $pid -f "
                    "/dev/null; done" +
                    kListsSurvivors,
                "");
}

TEST_F(CheckProgram, ACommandThatCannotStartIsNoVerdict) {
  shell_.run(R"(echo 'echo Bob' > plain; cp plain data; printf '#!/bin/sh\r\n' > dos; chmod +x plain dos)");
  expect_failure("foregone-judge check logging -- absent", 3, "cannot start 'absent'");
  expect_failure("foregone-judge check logging -- ./data", 3, "Permission denied");
  expect_failure("foregone-judge check logging -- ./plain", 3, "Exec format error");
  expect_failure("foregone-judge check logging -- ./dos", 3, "CRLF");
  expect_failure("foregone-judge check logging --save absent/in -- true", 3, "absent/in");
  expect_failure(
      "foregone-gen build twofour --max 5 -o t.fgt; foregone-judge check twofour --table t.fgt -- foregone "
      "solve twofour",
      3, "t.fgt");
}

TEST_F(CheckProgram, BadUsageSaysWhatIsWrong) {
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "a verb is missing"},
           {"judge twofour", "unknown verb 'judge'"},
           {"check -- true", "needs a GAME"},
           {"check chess -- true", "chess"},
           {"check twofour ./student", "needs a GAME, and then a command after --"},
           {"check twofour --seconds -1 -- true", "not '-1'"},
           {"check twofour --seconds=nan -- true", "not 'nan'"},
           {"check twofour --save --json -- true", "--save needs a file"},
           {"check twofour --save a --save=b -- true", "given twice"},
           {"check twofour -o x -- true", "does not take '--out'"},
           {"package twofour", "needs a folder"},
           {"package 0.16 -o x", "only twofour and logging"}}) {
    expect_failure("foregone-judge " + arguments, 2, message);
  }
}

}  // namespace
}  // namespace fg

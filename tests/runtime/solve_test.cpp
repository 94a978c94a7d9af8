#include <gmock/gmock.h>

#include <regex>

#include "tests/support/fixtures.h"

namespace fg {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

struct Sample {
  std::string game, input, answers;
};

std::vector<Sample> samples() {
  return {{"twofour", "5 4\n0 3 4 1 2\n2 2 2 2 2\n1 1 2 2 4\n4 3 2 1 0\n", "1\n2\n1\n1\n"},
          {"logging", "3\n1 2\n2 3 4\n3 7 8 9\n", "Alice\nAlice\nBob\n"}};
}

std::string replaced(const std::string& text, const char* pattern, const char* with) {
  return std::regex_replace(text, std::regex(pattern), with);
}

std::string utf16(const std::string& text, bool little) {
  std::string bytes = little ? "\xff\xfe" : "\xfe\xff";
  for (const char c : text) bytes += little ? std::string{c, '\0'} : std::string{'\0', c};
  return bytes;
}

TEST(Solve, FilesAsPeopleSaveThemGiveTheCleanResult) {
  for (const auto& [game, clean, answers] : samples()) {
    const std::string crlf = replaced(clean, "\n", "\r\n");
    const std::vector<std::string> variants = {clean,
                                               crlf,
                                               replaced(clean, "\n", "\r"),
                                               replaced(clean, "2\n", "2\r\n"),
                                               replaced(clean, "\n", " "),
                                               replaced(clean, " ", "\n"),
                                               replaced(clean, " ", "\t"),
                                               replaced(clean, "\n", "  \n\n \t"),
                                               clean.substr(0, clean.size() - 1),
                                               "\ufeff" + clean,
                                               utf16(crlf, true),
                                               utf16(clean, false),
                                               utf16(replaced(clean, " ", "\xa0"), true),
                                               replaced(clean, " ", "\u00a0"),
                                               replaced(clean, " ", "\xa0"),
                                               crlf + "\x1a",
                                               replaced(clean, "([0-9])", "00$1"),
                                               replaced(clean, " ", ","),
                                               replaced(clean, " ", ", "),
                                               replaced(replaced(clean, " ", ";"), "\n", ";;\n;;;\n"),
                                               replaced(replaced(clean, " ", ","), "\n", ",,\n,"),
                                               replaced(replaced(clean, " ", ","), "([0-9])", "\"$1\"")};
    for (const std::string& variant : variants) {
      EXPECT_EQ(solve_text(game, variant), (Result{answers, "", "", {}})) << quote(variant);
    }
  }
}

TEST(Solve, ATitleIsSkippedWithANote) {
  for (const auto& [game, clean, answers] : samples()) {
    EXPECT_EQ(solve_text(game, "\nSAMPLE INPUT:\n\n" + clean),
              (Result{answers, "", "in: line 2: skipped the title 'SAMPLE INPUT:'\n", {}}));
  }
}

TEST(Solve, CellsMayBeEmptyQuotedOrStartWithAPoint) {
  EXPECT_EQ(solve_text("logging", "\"2\",\"\",\"\"\n2,\"3\",3\n2,3,.5\n"),
            (Result{"Bob\nAlice\n", "", "", {}}));
}

TEST(Solve, AShortLineThatFallsBackIntoStepGetsANote) {
  const Result result = solve_text("logging", "4\n1 2\n2 5\n3 2 7 8\n1 3\n");
  EXPECT_FALSE(result.fault);
  EXPECT_THAT(result.notes, HasSubstr("line 3, game 2: the line is too short"));
}

TEST(Solve, UTF16IsReadAcrossBuffers) {
  const std::string input = "3 20000\r\n" + repeat("0 2 4\r\n2 2 2\r\n", 10'000);
  EXPECT_EQ(solve_text("twofour", utf16(input, true)), solve_text("twofour", input));
}

TEST(Solve, GamesMayBeFarLargerThanTheContests) {
  EXPECT_EQ(solve_text("twofour", "100001 1\n" + repeat("2 ", 100'001)).out, "2\n");
  EXPECT_EQ(solve_text("twofour", "1 1 2").out, "2\n");
  EXPECT_EQ(solve_text("twofour", "4 1\n0 2 3 3\n").out, "0\n");
  // 10^18 and 88 are both 4 more than a multiple of 12.
  EXPECT_EQ(
      solve_text("logging", "3\n2 1000000000000000000 88.5\n2 1.999 .5\n300001" + repeat(" 3", 300'001)).out,
      "Bob\nBob\nAlice\n");
}

struct Refusal {
  std::string game, input, answers, message;
};

void expect_refusals(const std::vector<Refusal>& refusals,
                     Result (*call)(std::string_view, std::string_view)) {
  for (const auto& [game, input, answers, message] : refusals) {
    const Result result = call(game, input);
    EXPECT_EQ(result.fault, Fault::bad_input) << quote(input);
    EXPECT_EQ(result.out, answers) << quote(input);
    EXPECT_THAT(result.error, HasSubstr(message)) << quote(input);
  }
}

Result solve_leniently(std::string_view game, std::string_view input) { return solve_text(game, input); }

TEST(Solve, WrongInputNamesPlaceAndCauseAfterTheEarlierAnswers) {
  expect_refusals(
      {{"twofour", "", "", "in: line 1: the input is empty"},
       {"twofour", "3", "", "ends inside the header"},
       {"twofour", "3 2\n2 2 2\n2 2 3\n", "2\n",
        "in: line 3, game 2: the total is 7 balls, but 3 piles must hold 6"},
       {"twofour", "3 2\r2 2 2\r\n\r5 1 0\n", "2\n", "line 4, game 2: '5' is too large for a pile"},
       {"twofour", "3 2\n2 2 2\n2 two 2\n", "2\n",
        "line 3, game 2: expected a pile, but 'two' is not a number"},
       {"twofour", "3 2\n2 2 2\n", "2\n", "line 2, game 2: too few games"},
       {"twofour", "3 1\n2 2 2\n2 2 2\n", "2\n", "line 3, game 2: too many games"},
       {"twofour", "3 2 2 2 2 2 2 3", "2\n", "line 1, game 2: the total"},
       {"twofour", "3 2 2 2 2 1 2 2", "2\n", "line 1, game 2: the total"},
       {"twofour", "3 2\n2 2 2 x\n1 2 3\n", "", "line 2, game 1: expected a pile, but 'x'"},
       {"twofour", "3 1\n-1 3 4\n", "", "cannot be negative"},
       {"twofour", "3 1\n2.5 1.5 2\n", "", "must be a whole number"},
       {"twofour", "3 99999999999999999999\n", "", "too large for the number of games"},
       {"twofour", "1000000000000000 1000000000000000000\n2 2\n", "", "line 2, game 1"},
       {"twofour", "3 1\n2 \0002 2\n"s, "", "NUL"},
       {"twofour", "\177ELF\2\1\1", "", "binary file"},
       {"twofour", "3 1\n2 2 2\n\x1a\n1", "2\n", "Ctrl-Z"},
       {"twofour", "3 1\n" + repeat("0", 2000), "", "longer than the limit of 1024"},
       {"twofour", "3 1\n2 \x1b[2J" + repeat("x", 900), "", "'\\x1b[2J" + repeat("x", 33) + "...'"},
       {"logging", "2\n1 2\n1 2,5\n", "Alice\n", "line 3, game 2: '2,5' is ambiguous"},
       {"logging", "1\n2,5 1\n", "", "'2,5' is ambiguous"},
       {"logging", "1\n2;2,5\n", "", "'2,5' is ambiguous"},
       {"logging", "1,000\n", "", "'1,000' is ambiguous"},
       {"logging", "1\n1 1000000000000000001\n", "", "too large for a length"},
       {"logging", "1\n1 1e3\n", "", "not a number"},
       {"logging", "1\n1 2." + repeat("1", 37), "", "limit of 36 decimal places"}},
      solve_leniently);
}

TEST(Solve, TheLineThatIsShortOrLongIsBlamed) {
  expect_refusals(
      {{"twofour", "3 3\n2 2 2\n0 2\n1 2 3\n", "2\n",
        "line 3, game 2: the line is too short: it has 2 piles"},
       {"twofour", "3 2\n0 2\n1 2 3\n", "", "line 2, game 1: the line is too short"},
       {"twofour", "3 900\n2 2 2\n2 2\n" + repeat("2 2 2\n", 898), "2\n",
        "line 3, game 2: the line is too short"},
       {"twofour", "3 3\n2 2 2\n2 2 2 2\n1 2 3\n", "2\n", "line 3, game 2: the line is too long"},
       {"twofour", "5 3\n0 3 4 1\n2 2 2 2\n1 1 2 2\n", "", "line 2, game 1: the line is too short"},
       {"twofour", "4 3\n2 2\n2 2\n0 4\n2 3\n", "0\n", "line 5, game 2: the total is 9"},
       {"logging", "20003\n1 2\n3 7\n1 5\n" + repeat("1 2\n", 20'000), "Alice\n", "line 3, game 2"},
       {"logging", "3\n1 2\n3 7\n1 5\n", "Alice\n", "line 3, game 2: the line is too short: it has 1 length"},
       {"logging", "4\n1 2\n3 7 8\n2 3 4\n3 7 8 9\n", "Alice\n", "line 3, game 2: the line is too short"}},
      solve_leniently);
}

TEST(Solve, AMissingHeaderAndTheOtherGamesInputAreRecognised) {
  expect_refusals({{"twofour", "0 3 4 1 2\n2 2 2 2 2\n", "", "line 1: the header line is missing"},
                   {"twofour", "1 1 2 2 4\n2 2 2 2 2\n", "", "line 1: the header line is missing"},
                   {"logging", "1 2\n2 3 4\n3 7 8 9\n", "", "line 1: the header line is missing"},
                   {"twofour", samples()[1].input, "", "input for logging"},
                   {"logging", samples()[0].input, "", "input for twofour"},
                   {"logging", "3 3\n2 2 2\n2 2 2\n2 2 2\n", "", "input for twofour"}},
                  solve_leniently);
}

TEST(Strict, TakesTheSamples) {
  for (const auto& [game, input, answers] : samples()) {
    EXPECT_EQ(solve_text_strictly(game, input), (Result{answers, "", "", {}}));
  }
}

TEST(Strict, NamesTheFirstViolation) {
  expect_refusals(
      {{"twofour", "3 1\r\n2 2 2\r\n", "", "line 1, column 4: expected a newline (LF), but found a carriage"},
       {"twofour", "3 1\n2  2 2\n", "", "line 2, game 1, column 3: expected a pile, but found a space"},
       {"twofour", "3 1\n2 2 2 \n", "", "but found a space"},
       {"twofour", "3 1\n2 2 2", "", "expected a newline (LF), but found the end"},
       {"twofour", "3 1\n2 2 2\n\n", "2\n", "expected the end of the input"},
       {"twofour", "3 1\n2 02 2\n", "", "leading zero"},
       {"twofour", "3 1\n2 2 3\n", "", "the total is 7"},
       {"twofour", "\ufeff3 1\n2 2 2\n", "", "byte order mark"},
       {"twofour", "2 1\n2 2\n", "", "from 3 to 30"},
       {"twofour", "31 1\n", "", "from 3 to 30"},
       {"twofour", "3 1001\n", "", "from 1 to 1000"},
       {"logging", "450\n", "", "from 1 to 449"},
       {"logging", "1\n8 1 1 1 1 1 1 1 1\n", "", "from 1 to 7"},
       {"logging", "1\n2 250 1\n", "", "the total length reaches 251"},
       {"logging", "1\n1 0\n", "", "too small for a length"},
       {"logging", "1\n1 2.5\n", "", "but found '.'"}},
      solve_text_strictly);
}

}  // namespace
}  // namespace fg

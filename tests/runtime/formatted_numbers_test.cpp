#include <gmock/gmock.h>

#include "runtime/game/position.h"
#include "tests/support/fixtures.h"

namespace fg {
namespace {

using testing::HasSubstr;

std::string answer_for(std::string_view position) { return analyze_text("logging", position).out; }

TEST(FormattedNumbers, WhatCanOnlyBeOneNumberIsRefused) {
  for (const char* line : {"1\u202f000", "1\u00a0000", "1\u2009000", "3 1\u00a0234\u00a0000", "1,000", "2,5;",
                           ";2,5", "2,5 ; ;", "2,5;3", "1\u200b2", "1\ufeff2", "1\u200b\u200b2"}) {
    const Result result = analyze_text("logging", line);
    EXPECT_EQ(result.fault, Fault::bad_input) << line;
    EXPECT_THAT(result.notes, testing::AnyOf(HasSubstr("is ambiguous"), HasSubstr("invisible character")))
        << line;
  }
  EXPECT_THAT(solve_text("logging", "1\n2 1\u202f000\n").error,
              HasSubstr("line 2, game 1: '1\\xe2\\x80\\xaf000' is ambiguous"));
}

TEST(FormattedNumbers, WhatMayBeARowIsAnsweredWithANote) {
  for (const auto& [line, row] : {std::pair{"1,234,567", "1 234 567"},
                                  {"100,120", "100 120"},
                                  {"2,5", "2 5"},
                                  {"1,234.5", "1 234.5"},
                                  {"1.234,5", "1.234 5"},
                                  {"12,34,567", "12 34 567"},
                                  {"7 1\u202f500", "7 1 500"},
                                  {"1,234,567;", "1 234 567"},
                                  {"3.141\u200959", "3.141 59"},
                                  {"1 000", "1 0"},
                                  {"1 250;3", "1 250 3"},
                                  {"3;1 250.5", "3 1 250.5"},
                                  {"1 250\t3", "1 250 3"}}) {
    const Result result = analyze_text("logging", line);
    EXPECT_EQ(result.out, answer_for(row)) << line;
    EXPECT_FALSE(result.fault);
    EXPECT_THAT(result.notes, testing::MatchesRegex("in: line 1: '.*' was read as [23] numbers.*")) << line;
  }
}

TEST(FormattedNumbers, PlainRowsGetNoNote) {
  for (const auto& [line, row] : {std::pair{"3,4,5", "3 4 5"},
                                  {"100, 120", "100 120"},
                                  {"1 234", "1\t234"},
                                  {"2;5;", "2 5"},
                                  {"1; 250;3", "1 250 3"},
                                  {"1 25;3", "1 25 3"},
                                  {"1.500 3", "1.5 3"},
                                  {"0.500;1.50;1234.500", "0.5 1.5 1234.5"},
                                  {"3\u00a04", "3 4"},
                                  {"1 \u200b2", "1 2"},
                                  {"10,200,3", "10 200 3"},
                                  {"3,4,5;", "3 4 5"},
                                  {"1000\u00a0050", "1000 50"}}) {
    EXPECT_EQ(analyze_text("logging", line), (Result{answer_for(row), "", "", {}})) << line;
  }
  EXPECT_EQ(analyze_text("twofour", "1,3").notes, "");
}

TEST(FormattedNumbers, AQuotedCellWithASeparatorInsideIsRefusedAsOneNumber) {
  for (const std::string cell : {"\"2,5\"", "\"1,000\"", "\"1.234,5\"", "\"1 250\""}) {
    EXPECT_THAT(analyze_text("logging", "3," + cell).notes, HasSubstr(cell + "' is ambiguous"));
    EXPECT_THAT(solve_text("logging", "1\n1," + cell).error, HasSubstr("write a decimal point"));
  }
}

TEST(FormattedNumbers, APointInASemicolonSheetMayBeAThousandsMark) {
  constexpr std::string_view kNote =
      "'1.500' was read as a decimal, but a sheet with semicolons may mean 1500";
  EXPECT_THAT(analyze_text("logging", "1.500;3").notes, HasSubstr(kNote));
  // The fast path must hand such a number to the lexer, wherever it stands, but only the first gets a note.
  for (const char* game : {"1;1.25\n", "1 1.250\n", "1;1.25;", "1 1.250 ", "1;\n1.25;\n"}) {
    for (const size_t before : {0U, 3000U}) {
      const Result result =
          solve_text("logging", concat(before + 2, ";\n", repeat(game, before), "1;1.500\n1;1.750\n"));
      EXPECT_EQ(result.out, repeat("Bob\n", before + 2));
      EXPECT_THAT(result.notes, HasSubstr(kNote)) << game;
      EXPECT_THAT(result.notes, testing::Not(HasSubstr("1.750")));
    }
  }
}

TEST(FormattedNumbers, APositionGivenAsTextGetsTheNotesOfAnalyze) {
  for (const char* text : {"9,5", "1,234,567", "1 250;3", "1.500;3", "7 8 9.5"}) {
    std::string notes;
    for (const std::string& note : position_notes(shipped("logging").oracle, text)) {
      notes += concat("in: line 1: ", note, '\n');
    }
    EXPECT_EQ(notes, analyze_text("logging", text).notes);
  }
}

TEST(FormattedNumbers, ACellThatIsNoNumberIsNotBlamedOnItsCommas) {
  EXPECT_THAT(solve_text("logging", "1\n2,1250,NaN\n").error, HasSubstr("'NaN' is not a number"));
}

TEST(FormattedNumbers, ManyDoubtfulLinesGetFewNotes) {
  EXPECT_EQ(std::ranges::count(analyze_text("logging", repeat("100,120\n", 500)).notes, '\n'), 5);
}

// Unicode's category Zs.
TEST(FormattedNumbers, EveryUnicodeSpacePartsNumbers) {
  for (const char* space : {"\u00a0", "\u1680", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005",
                            "\u2006", "\u2007", "\u2008", "\u2009", "\u200a", "\u202f", "\u205f", "\u3000"}) {
    EXPECT_EQ(answer_for(concat('3', space, '4')), answer_for("3 4")) << quote(space);
  }
}

TEST(FormattedNumbers, ABatchThatFailsNamesTheComma) {
  const Result result = solve_text("logging", "2\n1\n2,5\n1\n3,5\n");
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.error, HasSubstr("line 3: '2,5' was read as 2 numbers, parted by a comma"));
  EXPECT_THAT(solve_text("logging", "2\n1 2\n1 1\u202f500\n").error,
              HasSubstr("'1 500' was read as 2 numbers"));
}

TEST(FormattedNumbers, ABatchThatFitsByChanceGetsANote) {
  EXPECT_THAT(solve_text("logging", "2\n1\n2,1\n3\n").notes,
              HasSubstr("line 3: '2,1' was read as 2 numbers"));
  EXPECT_THAT(solve_text("logging", "3\n3 5 5\n1 1 1\n1 4\n").notes,
              HasSubstr("line 2, game 1: the line is too short"));
  EXPECT_EQ(solve_text("logging", "2\n1,500\n2,100,120\n").notes, "");
}

TEST(FormattedNumbers, ContestInputGivenToAnalyzeGetsANote) {
  for (const char* input : {"3\n1 2\n2 3 4\n3 7 8 9\n", "1\n2 3 4\n"}) {
    EXPECT_THAT(analyze_text("logging", input).notes, HasSubstr("looks like contest input"));
  }
  EXPECT_EQ(analyze_text("logging", "3\n1 2\n7 8 9\n1 5\n").notes, "");
}

}  // namespace
}  // namespace fg

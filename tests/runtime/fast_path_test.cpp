// The lexer alone is the reference: every fast path must give its answers and its errors.
#include "runtime/solve/kernels/fast_path.h"

#include <gtest/gtest.h>

#include <random>

#include "generator/export/cases.h"
#include "tests/support/fixtures.h"

namespace fg {
namespace {

std::string random_input(std::string_view game, uint64_t piles, uint64_t games, uint64_t seed) {
  return capture("",
                 [=](Source&, Output& out, const Notify&) {
                   const RandomGames random{games, seed};
                   game == "twofour" ? write_twofour_cases(static_cast<int64_t>(piles), random, out)
                                     : write_heap_cases(piles, random, out);
                 })
      .out;
}

std::string with_line_ends(std::string_view text, const std::function<std::string_view()>& line_end) {
  std::string result;
  for (const char& c : text) result += c == '\n' ? line_end() : std::string_view(&c, 1);
  return result;
}

void mutate(std::string& text, std::mt19937_64& random) {
  static const std::string places = '.' + repeat("1", 37) + '|';
  static const std::string listed = places +
                                    " |\n|\r|\r\n|\n\n|\t|\x1a|\xb2|\u00a0|\u202f100|0|4|5|x|:|/"
                                    "|.|.5|.500|;|,|,,|,000|,500|\"|\"\"|\"1\"|1000|"
                                    "1000000000000000000|99999999999999999999";
  static const std::vector<std::string_view> edits = split(listed, "|");
  const size_t edit = random() % (edits.size() + 1);
  text.replace(random() % text.size(), random() % 2, edit < edits.size() ? edits[edit] : "");
}

struct Style {
  std::string_view between, line_end;
  bool is_quoted = false;
};

// Games one to a line, all on one line, and over several lines.
constexpr std::array<Style, 14> kStyles = {{{" ", "\n"},
                                            {",", "\r\n", true},
                                            {"; ", "\n", true},
                                            {",", "\n"},
                                            {",", ",, \r\n"},
                                            {";", ";;;\r\n"},
                                            {", ", "\n"},
                                            {"\t", "\t\n"},
                                            {" ", " "},
                                            {",", ","},
                                            {";", " ; "},
                                            {" ", "  "},
                                            {"\n", "\n"},
                                            {"\r\n", "\r\n\r\n"}}};

std::string in_style(std::string_view text, Style style) {
  std::string result;
  const std::string_view mark = style.is_quoted ? "\"" : "";
  for (const std::string_view line : split(text, "\n")) {
    result += concat(mark, joined(split(line, " "), concat(mark, style.between, mark)), mark, style.line_end);
  }
  return result;
}

// Lengths of every size, some of them decimals.
std::string long_lengths(uint64_t games, uint64_t max_lengths, std::mt19937_64& random) {
  std::string text = concat(games, '\n');
  while (games-- > 0) {
    uint64_t lengths = random() % (max_lengths + 1);
    for (text += concat(lengths); lengths > 0; --lengths) {
      text += concat(' ', random() % kLongestHeap >> random() % 64,
                     random() % 3 == 0 ? '.' + repeat("5", random() % 37) : "");
    }
    text += '\n';
  }
  return text;
}

void expect_same_results(std::string_view game, const std::string& input, int threads) {
  const Result plain = solve_text(game, input, std::nullopt);
  for (const Isa isa : {Isa::portable, best_isa()}) ASSERT_EQ(solve_text(game, input, isa, threads), plain);
}

TEST(FastPath, AnswersAllOfAPlainFile) {
  for (const Isa isa : {Isa::portable, best_isa()}) {
    for (const uint64_t piles : {0U, 1U, 3U, 4U, 17U, 30U, 31U, 32U, 70U}) {
      const std::string game = piles == 0 ? "logging" : "twofour";
      const std::string input =
          with_line_ends(random_input(game, piles == 0 ? 7 : piles, 300, 1), [] { return " \r\n"; });
      const std::string lines = input.substr(input.find('\n') + 1);
      const FastPath path = piles == 0
                                ? heap_fast_path(shipped_logging(), isa)
                                : twofour_fast_path(shipped_twofour(), static_cast<int64_t>(piles), isa);
      std::vector<char> answers(answer_room(lines.size()));
      const Answered answered = path(lines, {}, answers.data());
      EXPECT_EQ(answered.bytes, lines.size());
      EXPECT_EQ(answered.lines, 300);
      EXPECT_EQ(std::string(answers.data(), answered.answer_bytes),
                solve_text(game, input, std::nullopt).out);
    }
  }
}

SolveStats stats_of(std::string_view game, std::string_view input, Isa isa, int threads) {
  SolveStats stats;
  capture(input, [&](Source& source, Output& out, const Notify&) {
    stats = solve(shipped(game), source, out, {isa, threads});
  });
  return stats;
}

TEST(FastPath, TheSameLinesKernelAnswersMostOfATidyFile) {
  if (best_isa() == Isa::portable) GTEST_SKIP() << "that kernel needs AVX2";
  const std::string input = random_input("twofour", 30, 1000, 1);
  EXPECT_GT(stats_of("twofour", input, best_isa(), 1).same_lines, 900);
  EXPECT_EQ(stats_of("twofour", input, Isa::portable, 1).same_lines, 0);
}

TEST(FastPath, ThreadsAnswerMostOfALargeFile) {
  for (const auto& [game, piles] : {std::pair{"twofour", 10U}, {"logging", 7U}}) {
    const std::string input = random_input(game, piles, 100'000, 1);
    const SolveStats stats = stats_of(game, input, best_isa(), 2);
    EXPECT_GT(stats.in_parallel, 50'000) << game;
    EXPECT_EQ(stats.lexer + stats.fast_path, 100'000);
    EXPECT_EQ(stats_of(game, input, best_isa(), 1).in_parallel, 0);
  }
}

TEST(FastPath, AnswersMostOfEveryOrdinaryForm) {
  std::mt19937_64 random(5);
  for (const auto& [game, clean] : {std::pair{"twofour", random_input("twofour", 9, 4000, 1)},
                                    {"logging", random_input("logging", 7, 4000, 1)},
                                    {"logging", long_lengths(4000, 7, random)}}) {
    const std::string answers = solve_text(game, clean, std::nullopt).out;
    for (const Style style : kStyles) {
      const std::string input = in_style(clean, style);
      EXPECT_GT(stats_of(game, input, best_isa(), 1).fast_path, 3500) << quote(input);
      Result result = solve_text(game, input);
      if (result.notes.find("a sheet with semicolons") != std::string::npos)
        result.notes.clear();  // on 7.555
      EXPECT_EQ(result, (Result{answers, "", "", {}})) << quote(input);
    }
  }
}

TEST(FastPath, AgreesWithTheLexerInEveryForm) {
  std::mt19937_64 random(6);
  for (int trial = 0; trial < 3000; trial += kStride) {
    const Style style = kStyles[random() % kStyles.size()];
    const std::string game = trial % 3 == 0 ? "twofour" : "logging";
    const uint64_t games = style.between.ends_with('\n') ? 400 : 1 + random() % 40;
    const std::string clean = trial % 3 == 1 ? long_lengths(games, trial % 20 == 1 ? 60 : 7, random)
                                             : random_input(game, 3 + random() % 9, games, random());
    std::string input = in_style(clean, style);
    for (uint64_t edits = random() % 3; edits > 0; --edits) mutate(input, random);
    ASSERT_NO_FATAL_FAILURE(expect_same_results(game, input, 1)) << input;
  }
}

// The indent moves the line across the end of a chunk.
TEST(FastPath, AgreesWithTheLexerOnEveryMixOfQuotes) {
  constexpr std::array kCells = {"2", "\"2\"", "\"2", "2\""};
  constexpr std::array kGaps = {",", " ", ";", ""};
  for (size_t mix = 0; mix < 1024; ++mix) {
    const std::string line = concat(std::string(50 + mix % 15, ' '), kCells[mix % 4], kGaps[mix / 4 % 4],
                                    kCells[mix / 16 % 4], kGaps[mix / 64 % 4], kCells[mix / 256]);
    ASSERT_NO_FATAL_FAILURE(expect_same_results("twofour", concat("3 3\n2 2 2\n", line, "\n2 2 2\n"), 1))
        << line;
    ASSERT_NO_FATAL_FAILURE(expect_same_results("logging", concat("3\n2 2 2\n", line, "\n2 2 2\n"), 1))
        << line;
  }
}

TEST(FastPath, AgreesWithTheLexerOnEditedInput) {
  std::mt19937_64 random(2);
  constexpr std::array<std::string_view, 4> kLineEnds = {"\n", "\r\n", " \n", "\n\n"};
  for (int trial = 0; trial < 1500; trial += kStride) {
    const std::string game = trial % 2 == 0 ? "twofour" : "logging";
    const uint64_t max_piles = game == "logging" && trial % 5 == 0 ? 250 : 36;
    const uint64_t style = random() % 6;
    std::string input =
        with_line_ends(random_input(game, 1 + random() % max_piles, 1 + random() % 40, random()),
                       [&] { return kLineEnds[style < 4 ? style : random() % 4]; });
    for (uint64_t edits = random() % 3; edits > 0; --edits) mutate(input, random);
    ASSERT_NO_FATAL_FAILURE(expect_same_results(game, input, 1)) << input;
  }
}

TEST(FastPath, ThreadsAgreeWithTheLexerOnLargeFiles) {
  std::mt19937_64 random(3);
  for (const auto& [game, piles, games] :
       {std::tuple{"twofour", 4U, 140'000U}, {"twofour", 30U, 20'000U}, {"logging", 7U, 90'000U}}) {
    const std::string clean = random_input(game, piles, games, 4);
    const std::string crlf = with_line_ends(clean, [] { return "\r\n"; });
    std::vector<std::string> inputs = {clean, crlf, clean + clean.substr(clean.find('\n')),
                                       clean.substr(0, clean.size() - 99)};
    for (const std::string& odd :
         {std::string(200'000, ' '), std::string(300'000, '\n'), std::string("\r")}) {
      inputs.push_back(std::string(clean).insert(clean.find('\n', 700'000) + 1, odd) + "x");
    }
    for (int trial = 0; trial < 3; ++trial) mutate(inputs.emplace_back(clean), random);
    for (size_t i = 0; i < inputs.size(); i += kStride) {
      ASSERT_NO_FATAL_FAILURE(expect_same_results(game, inputs[i], 3)) << game;
    }
  }
}

}  // namespace
}  // namespace fg

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>
#include <set>
#include <sstream>

#include "runtime/cli/analyze_lines.h"
#include "tests/support/fixtures.h"

namespace fg {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

Json analysis(std::string_view game, std::string_view position) {
  return Json::parse(analyze_text(game, position).out);
}

std::optional<literal::Piles> replay(const literal::Piles& piles, const Json& move) {
  return literal::play(piles, move["from"].get<size_t>() - 1, move["to"].get<size_t>() - 1);
}

size_t legal_kinds(const literal::Piles& piles) {
  std::set<std::pair<literal::Pile, literal::Pile>> kinds;
  for (size_t from = 0; from < piles.size(); ++from) {
    for (size_t to = 0; to < piles.size(); ++to) {
      if (literal::play(piles, from, to)) kinds.emplace(piles[from], piles[to]);
    }
  }
  return kinds.size();
}

TEST(AnalyzeTwoFour, EveryMoveAndLineReplaysOnLiteralPiles) {
  literal::TwoFour search;
  std::mt19937 random(1);
  for (const int count : {1, 4, 7, 10}) {
    for (literal::Piles piles : literal::positions(count)) {
      std::shuffle(piles.begin(), piles.end(), random);
      const Json answer = analysis("twofour", literal::text(piles));
      int margin = search.margin(piles);
      ASSERT_EQ(answer["margin"], margin);
      ASSERT_EQ(answer["outcome"], margin > 0 ? "win" : margin < 0 ? "loss" : "tie");
      ASSERT_EQ(answer["moves"].size(), legal_kinds(piles));
      for (int better = margin; const Json& move : answer["moves"]) {
        ASSERT_EQ(move["margin"], -search.margin(replay(piles, move).value()));
        ASSERT_LE(move["margin"], std::exchange(better, move["margin"].get<int>()));
      }
      for (const Json& move : answer["line"]) {
        piles = replay(piles, move).value();
        ASSERT_EQ(search.margin(piles), margin = -margin);
      }
      ASSERT_EQ(legal_kinds(piles), 0);
    }
  }
}

TEST(AnalyzeTwoFour, ALongLineIsCutShortAndLegal) {
  literal::Piles piles(300, {2, 1});
  piles.insert(piles.end(), 200, {4, 0});
  piles.insert(piles.end(), 200, {0, 0});
  const Json answer = analysis("twofour", "2m^300 4^200 0^200");
  EXPECT_EQ(answer["line"].size(), 64);
  EXPECT_EQ(answer["line_complete"], false);
  for (const Json& move : answer["line"]) piles = replay(piles, move).value();
  EXPECT_EQ(shipped_twofour().margin(state_of(piles)), answer["margin"]);
}

TEST(AnalyzeTwoFour, PlainTwosAreDealtAsInAnOpening) {
  EXPECT_EQ(analysis("twofour", "2 0 2^2 4"), analysis("twofour", "2o 0 2m 2o 4"));
  EXPECT_EQ(analysis("twofour", "2^999999999999999")["margin"], -1);
  EXPECT_EQ(analysis("twofour", "2^1000 2")["margin"], -1);
}

TEST(AnalyzeTwoFour, PilesAreNumberedCopyByCopyUpToTheLimit) {
  const Json answer = analysis("twofour", "2m^999999999999998 1 3");
  EXPECT_EQ(answer["margin"], 1'000'000'000'000'000);
  EXPECT_EQ(answer["moves"][0]["from"], 1'000'000'000'000'000);
}

// Kayles, shifted by one, has the published period 12 from 72 on.
unsigned log_value(const std::string& length) {
  static const std::vector<unsigned> values = literal::grundy_values("4.4", 83);
  const uint64_t integer = std::stoull(length);
  return values[integer < 72 ? integer : 72 + integer % 12];
}

// Checks every suggested cut, and returns the first.
Json checked_cut(const std::vector<std::string>& logs) {
  std::string position;
  unsigned total = 0;
  for (const std::string& log : logs) position += log + ' ', total ^= log_value(log);
  const Json answer = analysis("logging", position);
  EXPECT_EQ(answer["grundy"], total);
  EXPECT_EQ(answer["moves"].empty(), total == 0) << position;
  for (const Json& move : answer["moves"]) {
    const std::string& log = logs.at(move["heap"].get<size_t>() - 1);
    const auto [left, right] = move["pieces"].get<std::array<std::string, 2>>();
    EXPECT_GE(std::min(std::stoull(left), std::stoull(right)), 1);
    EXPECT_EQ(literal::add(literal::units(left), literal::units(right)), literal::units(log));
    EXPECT_EQ(total ^ log_value(log) ^ log_value(left) ^ log_value(right), 0) << position;
  }
  return total != 0 ? answer["moves"][0] : Json();
}

TEST(AnalyzeLogging, EveryCutIsLegalExactAndLeavesZero) {
  EXPECT_EQ(checked_cut({"3"})["pieces"], Json({"1.5", "1.5"}));
  std::mt19937_64 random(2);
  const std::array<std::string, 6> fractions = {
      "", ".5", ".9", ".001", '.' + repeat("9", 36), ".123456789012345678"};
  for (int trial = 0; trial < 1000; ++trial) {
    std::vector<std::string> logs(1 + random() % 4);
    for (std::string& log : logs) {
      log =
          concat(random() % (random() % 2 == 0 ? 200 : kLongestHeap), fractions[random() % fractions.size()]);
    }
    checked_cut(logs);
  }
}

TEST(AnalyzeLogging, CutsStayShortThroughACompleteGame) {
  for (uint64_t length = 100; length < 250; length += 7) {
    std::vector<std::string> logs = {concat(length)};
    size_t longest = 0;
    for (bool winning = true;; winning = !winning) {
      std::string text;
      for (const std::string& log : logs) text += log + ' ';
      const auto best = Position(shipped("logging").oracle, text).best_move();
      ASSERT_TRUE(best || !winning);
      if (!best) break;
      const HeapMove& move = std::get<RatedHeapMove>(best->detail).move;
      logs[move.heap - 1] = move.pieces()[0].text();
      logs.push_back(move.pieces()[1].text());
      longest = std::max(longest, logs.back().size());
    }
    EXPECT_LE(longest, 7);
  }
}

TEST(AnalyzeLogging, EachDistinctLengthIsListedOnce) {
  const Json answer = analysis("logging", "1^999999999999999995 3 3.0 3 1.5 03");
  EXPECT_EQ(answer["outcome"], "loss");
  EXPECT_EQ(answer["heaps"].size(), 3);
  EXPECT_EQ(analysis("logging", "1^5 3^3")["moves"], Json::parse(R"([{"heap":6,"pieces":["1.5","1.5"]}])"));
}

// Every value that one move from the heap can leave, by the code's digits.
std::set<unsigned> options(const std::string& code, const std::vector<unsigned>& values, size_t heap) {
  std::set<unsigned> found;
  for (const auto& [smaller, larger] : literal::heap_moves(code, heap)) {
    found.insert(values[smaller] ^ values[larger]);
  }
  return found;
}

TEST(AnalyzeOctal, FindsAMoveToEveryValueThatHasOne) {
  for (const std::string code :
       {"0.77", "0.137", "4.4", "0.6", "0.33", "4.005", "0.15", "grundy", "subtract:3,7,50"}) {
    const std::vector<unsigned> values = literal::grundy_values(code, 600);
    const std::string bytes = solved(code, 600);
    const Table table(bytes, code);
    const HeapOracle oracle(table);
    for (uint64_t heap = 0; heap <= 600; heap += 1 + heap / 40) {
      const std::set<unsigned> reachable = options(code, values, heap);
      const auto moves = literal::heap_moves(code, heap);
      for (Grundy total = 1; total < 32; ++total) {
        const auto rated = winning_move(oracle, {Length(heap), 1, 1}, total);
        ASSERT_EQ(rated.has_value(), reachable.contains(values[heap] ^ total)) << code << ' ' << heap;
        if (!rated) continue;
        const auto [take, smaller, larger] = rated->move.option();
        ASSERT_EQ(values[smaller] ^ values[larger], values[heap] ^ total);
        ASSERT_EQ(std::ranges::count(moves, std::pair{smaller, larger}), 1);
      }
    }
  }
}

TEST(Analyze, ABadLineGetsAnErrorAndLaterLinesAreAnswered) {
  const Result result = analyze_text("logging", "x\n3\n\n\"\\\x1b\xff\n2,5 1\r-3\r\n4");
  EXPECT_EQ(result.fault, Fault::bad_input);
  std::vector<std::string> kinds;
  std::istringstream lines(result.out);
  for (std::string line; std::getline(lines, line);) {
    kinds.push_back(Json::parse(line).value("outcome", "error"));
  }
  EXPECT_THAT(kinds, testing::ElementsAre("error", "win", "error", "error", "error", "win"));
  EXPECT_THAT(result.notes, HasSubstr("in: line 6: a length cannot be negative"));
}

// The position's own block is sound, and that of the smaller parts of its splits is not.
TEST(Analyze, ADamagedBlockLeavesNoHalfLine) {
  std::string bytes = solved("officers", 40'000);
  bytes[bytes.find(TableImage(bytes, "table").frame(2)) + 20] ^= 1;
  const OpenGame game = open_game(parse_game("officers"), std::make_shared<const Table>(bytes, "table"));
  const Result result = capture("40000", [&](Source& source, Output& out, const Notify& notify) {
    analyze_lines(game.oracle, source, out, {.json = true, .notify = notify});
  });
  EXPECT_EQ(result.fault, Fault::damaged_table);
  EXPECT_EQ(result.out, "");
}

TEST(Analyze, AMistypedFirstPositionIsNoTitle) {
  EXPECT_THAT(analyze_text("twofour", "O 3 4 1 2\n2 2\n").out, testing::StartsWith(R"({"error":)"));
}

TEST(Analyze, BadPositionsSayWhy) {
  for (const auto& [position, cause] : {std::pair{"2m 2", "mixed"},
                                        {"2 3", "the total is 5"},
                                        {"2^", "number of copies"},
                                        {"2^0", "no piles"},
                                        {"2^1000000000000000 2", "more than 10^15"},
                                        {"3m 1", "not a number"},
                                        {"", "empty"}}) {
    EXPECT_THAT(analysis("twofour", position)["error"].get<std::string>(), HasSubstr(cause));
  }
  std::string many;
  for (int length = 0; length <= 250'000; ++length) many += concat(length, ' ');
  EXPECT_THAT(analyze_text("logging", many).notes, HasSubstr("at most 250000 different lengths"));
}

TEST(Analyze, TakesFilesAsPeopleSaveThem) {
  const Result result = analyze_text("twofour", "\ufeffSAMPLE INPUT:\r\n\r\n 0,3,4,01,2,,\r\n\x1a");
  EXPECT_EQ(result.out, analyze_text("twofour", "0 3 4 1 2").out);
  EXPECT_FALSE(result.fault);
}

}  // namespace
}  // namespace fg

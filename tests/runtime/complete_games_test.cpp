// Through the public headers only, against the games played out literally.
#include <gmock/gmock.h>

#include <foregone/foregone.hpp>
#include <nlohmann/json.hpp>
#include <random>
#include <set>
#include <sstream>

#include "tests/support/fixtures.h"

namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

static_assert(std::ranges::input_range<foregone::Position::Moves>);

std::vector<foregone::Move> all_moves(const foregone::Position& position) {
  std::vector<foregone::Move> moves;
  for (const foregone::Move& move : position.moves()) moves.push_back(move);
  return moves;
}

std::string message_of(const std::function<void()>& call) {
  try {
    call();
    return "";
  } catch (const foregone::Error& error) {
    return error.what();
  }
}

TEST(CompleteGames, TwoFoursMovesAreThoseOfALiteralSearch) {
  const foregone::Table table("twofour");
  literal::TwoFour search;
  std::mt19937 random(1);
  for (literal::Piles piles : literal::positions(7)) {
    std::shuffle(piles.begin(), piles.end(), random);
    std::vector<std::tuple<size_t, size_t, int64_t, std::string>> expected, found;
    for (size_t from = 0; from < piles.size(); ++from) {
      for (size_t to = 0; to < piles.size(); ++to) {
        if (const auto next = literal::play(piles, from, to)) {
          expected.emplace_back(from + 1, to + 1, -search.margin(*next), literal::text(*next));
        }
      }
    }
    const foregone::Position position = table.position(literal::text(piles));
    for (const foregone::Move& move : position.moves()) {
      found.emplace_back(move.from, move.to, move.value, position.after(move).text() + ' ');
    }
    ASSERT_EQ(found, expected);
    ASSERT_EQ(position.over(), expected.empty());
    ASSERT_EQ(Json::parse(position.analyze(true))["moves"].size(), expected.size());
  }
}

// A heap's number and its pieces' integer parts, with the xor that the move leaves.
using Listed = std::multiset<std::tuple<size_t, size_t, size_t, int64_t>>;

Listed literal_moves(const std::string& code, const std::vector<size_t>& heaps) {
  const std::vector<unsigned> values = literal::grundy_values(code, 60);
  unsigned total = 0;
  for (const size_t heap : heaps) total ^= values[heap];
  Listed moves;
  for (size_t i = 0; i < heaps.size(); ++i) {
    for (const auto& [smaller, larger] : literal::heap_moves(code, heaps[i])) {
      moves.emplace(i + 1, smaller, larger, total ^ values[heaps[i]] ^ values[smaller] ^ values[larger]);
    }
  }
  return moves;
}

Listed listed_moves(const foregone::Position& position) {
  Listed moves;
  for (const foregone::Move& move : position.moves()) {
    double heap = 0, first = 0, second = 0;
    std::istringstream(move.text) >> heap >> first >> second;
    moves.emplace(move.from, std::min(first, second), std::max(first, second), move.value);
    EXPECT_EQ(move.outcome, move.value == 0 ? FOREGONE_WIN : FOREGONE_LOSS);
    EXPECT_EQ(position.after(move).value(), move.value);
  }
  return moves;
}

TEST(CompleteGames, AHeapGamesMovesAreThoseOfALiteralSearch) {
  std::mt19937 random(2);
  for (const auto& [game, code] : {std::pair{"logging", "4.4"},
                                   {"4.4", "4.4"},
                                   {"0.77", "0.77"},
                                   {"0.137", "0.137"},
                                   {"grundy", "grundy"},
                                   {"subtract:1,3,4", "subtract:1,3,4"},
                                   {"subtract:2,5,41", "subtract:2,5,41"}}) {
    const std::string bytes = fg::solved(game, 300);
    const foregone::Table table(game, std::as_bytes(std::span(bytes)));
    for (int trial = 0; trial < 40; ++trial) {
      std::vector<size_t> heaps(random() % 4);
      std::string text;
      for (size_t& heap : heaps) {
        text += fg::concat(heap = random() % (trial % 2 == 0 ? 5 : 60),
                           game == std::string("logging") ? ".75 " : " ");
      }
      const Listed expected = literal_moves(code, heaps);
      ASSERT_EQ(listed_moves(table.position(text)), expected) << game << ' ' << text;
      const Json all = Json::parse(table.position(text).analyze(true));
      ASSERT_EQ(all["moves"].size(), expected.size());
      ASSERT_EQ(all["over"], expected.empty());
      ASSERT_EQ(all["best"].is_null(), expected.empty());
    }
  }
}

TEST(CompleteGames, AgainstRandomPlayTheyEndAtLeastAsForetold) {
  std::mt19937 random(3);
  for (const auto& [game, text] : {std::pair{"twofour", "0 4 2 2 1 3 0 3 3 2 4 1 1"},
                                   {"twofour", "0 2 3 3"},
                                   {"logging", "17 8.25 9"},
                                   {"kayles", "11 7^2 20"},
                                   {"dawsons-chess", "30"}}) {
    for (int trial = 0; trial < 20; ++trial) {
      foregone::Position position = foregone::Table(game).position(text);  // it outlives its table
      int table_moves = trial % 2 == 0 ? 1 : -1;
      const int foretold = table_moves * position.outcome();
      for (; !position.over(); table_moves = -table_moves) {
        const std::vector<foregone::Move> moves = all_moves(position);
        position =
            position.after(table_moves > 0 ? position.best_move().value() : moves[random() % moves.size()]);
        ASSERT_EQ(foregone::Table(game).position(position.text()).text(), position.text());
      }
      EXPECT_FALSE(position.best_move());
      EXPECT_GE(table_moves * position.outcome(), foretold) << game;
    }
  }
}

TEST(CompleteGames, HugePositionsAreLazyAndReadBack) {
  const foregone::Table twofour("twofour");
  const foregone::Position next = twofour.position("2^999999999999998 0 4").after("500 999999999999999");
  EXPECT_EQ(next.text(), "2mo^499 1 2mo^999999999999498 1 4");
  EXPECT_EQ(twofour.position(next.text()).analyze(), next.analyze());
  EXPECT_STREQ((*next.moves().begin()).text, "1000000000000000 1");

  const foregone::Position heap =
      foregone::Table("kayles").position("0^999999999999999990 1000000000000000000");
  EXPECT_STREQ((*++heap.moves().begin()).text, "999999999999999991 499999999999999999 500000000000000000");
  const Json all = Json::parse(heap.analyze(true));
  EXPECT_EQ(all["moves"].size(), 1000);
  EXPECT_EQ(all["moves_complete"], false);
}

TEST(CompleteGames, APersonsMoveIsMadeOrExplained) {
  const foregone::Position logs = foregone::Table("logging").position("3 7.5");
  EXPECT_EQ(logs.after("2 6.125").text(), "3 6.125 1.375");
  EXPECT_THAT(message_of([&] { logs.after("1 2.5"); }), HasSubstr("cut between 1 and 2"));
  EXPECT_THAT(message_of([&] { logs.after(""); }), HasSubstr("empty"));
  EXPECT_EQ(foregone::Table("twofour").position("1 2 3").after("3>1").text(), "2o 2m 2o");
  const std::string longest = "3." + std::string(36, '9');
  const foregone::Position cut = foregone::Table("logging").position(longest);
  for (const foregone::Move& move : cut.moves()) {
    EXPECT_EQ(foregone::Table("logging").position(cut.after(move).text()).value(), move.value);
  }
}

TEST(CompleteGames, AnEmptyHeapPositionIsAFinishedGame) {
  const foregone::Table table("kayles");
  const foregone::Position end = table.position("1").after("1");
  EXPECT_EQ(end.text(), "");
  EXPECT_TRUE(table.position("").over());
  EXPECT_EQ(end.outcome(), FOREGONE_LOSS);
  EXPECT_FALSE(table.best_heap_move(""));
  EXPECT_THAT(message_of([&] { end.after("1"); }), HasSubstr("the game is over"));
}

TEST(CompleteGames, ALosingPositionStillHasABestMove) {
  const Json lost = Json::parse(foregone::Table("kayles").position("1 1").analyze());
  EXPECT_EQ(lost["moves"], Json::array());
  EXPECT_EQ(lost["over"], false);
  EXPECT_EQ(lost["best"], Json::parse(R"({"heap":1,"pieces":[],"take":1})"));
}

TEST(OpenTables, OneOpensWithoutItsGameAndAnswersABatch) {
  const auto table = foregone::Table::open_any(fg::shipped_path("logging"));
  EXPECT_EQ(Json::parse(table.describe())["period"], 12);
  std::string notes;
  EXPECT_EQ(table.solve("Sample:\n2\n2 3 4\n1 1.5\n", &notes), "Alice\nBob\n");
  EXPECT_THAT(notes, HasSubstr("skipped the title"));
  EXPECT_EQ(table.solve(std::string_view("\xff\xfe\x31\0 \0\x31\0 \0\x33\0", 12)), "Alice\n");
}

TEST(OpenTables, TheAnswersBeforeAnErrorAreKept) {
  foregone_table* table = nullptr;
  ASSERT_EQ(foregone_open("logging", nullptr, &table, nullptr), FOREGONE_OK);
  const std::string_view input = "2\n1 2\n1 x\n";
  char* answers = nullptr;
  foregone_error error;
  EXPECT_EQ(foregone_solve(table, input.data(), input.size(), &answers, nullptr, &error), FOREGONE_BAD_QUERY);
  EXPECT_STREQ(answers, "Alice\n");
  EXPECT_THAT(error.message, HasSubstr("line 3, game 2"));
  foregone_free(answers);
  EXPECT_EQ(foregone_write_position(nullptr, &answers, nullptr), FOREGONE_BAD_QUERY);
  EXPECT_EQ(answers, nullptr);
  foregone_close(table);
}

}  // namespace

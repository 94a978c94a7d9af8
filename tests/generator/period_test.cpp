#include "base/random.h"
#include "tests/generator/heap_support.h"

namespace fg {
namespace {

using testing::HasSubstr;

std::optional<Period> guy_smith(const std::string& code, const std::vector<Grundy>& values) {
  return prove_by_guy_smith(rules_of(code), values, [] {});
}

// With a capacity of no more than the last heap, it forgets.
SearchResult search_within(const std::string& game, uint64_t last, size_t capacity, int threads = 1) {
  const Job job{.threads = threads};
  PeriodSearch search(rules_of(game), last, capacity, job, kEager);
  return run(search);
}

HeapContent searched(const std::string& game, uint64_t last, size_t capacity, int threads = 1) {
  return search_within(game, last, capacity, threads).content;
}

struct Published {
  const char* code;
  Period repetition;
};

class PublishedPeriod : public testing::TestWithParam<Published> {};

std::ostream& operator<<(std::ostream& stream, const Published& row) { return stream << row.code; }

// By Guy and Smith, Gangolli and Plambeck, Flammenkamp and Czajka, the OEIS and CGSuite.
INSTANTIATE_TEST_SUITE_P(Octal, PublishedPeriod,
                         testing::ValuesIn(std::vector<Published>{{"4.4", {72, 12}},
                                                                  {"4.0", {1, 2}},
                                                                  {"0.4", {54, 34}},
                                                                  {"kayles", {71, 12}},
                                                                  {"dawsons-chess", {52, 34}},
                                                                  {"dawsons-kayles", {53, 34}},
                                                                  {"0.15", {1, 10}},
                                                                  {"0.17", {33, 34}},
                                                                  {"0.44", {143, 24}},
                                                                  {"0.002", {1, 6}},
                                                                  {"0.017", {15, 60}},
                                                                  {"0.044", {214, 36}},
                                                                  {"0.116", {139, 96}},
                                                                  {"0.375", {37, 18}},
                                                                  {"4.12", {6, 7}},
                                                                  {"4.005", {31, 79}},
                                                                  {"0.45", {498, 20}},
                                                                  {"0.156", {3479, 349}},
                                                                  {"0.356", {7315, 142}},
                                                                  {"0.127", {46578, 4}},
                                                                  {"0.16", {105351, 149459}},
                                                                  {"0.56", {326640, 144}}}));

TEST_P(PublishedPeriod, IsFoundAndProved) {
  EXPECT_EQ(std::get<HeapContent>(content_in(solved(GetParam().code, 1 << 20))).period(),
            GetParam().repetition);
}

TEST(Period, NeedsTheTheoremsFullRange) {
  EXPECT_EQ(guy_smith("4.4", defined_values("4.4", 2 * 72 + 2 * 12)), (Period{72, 12}));
  EXPECT_EQ(guy_smith("4.4", defined_values("4.4", 2 * 72 + 2 * 12 - 1)), std::nullopt);
}

TEST(Period, IsRefusedForValuesThatDoNotRepeat) {
  std::vector<Grundy> values = defined_values("4.4", 250);
  values[200] ^= 1;
  EXPECT_EQ(guy_smith("4.4", values), std::nullopt);
}

TEST(Period, TheLeadingZerosOfAGameProveNothing) {
  for (const std::string code : {"0.4", "0.04", "0.004", "4.0"}) {
    for (size_t last = 0; last < 5; ++last) {
      EXPECT_FALSE(guy_smith(code, defined_values(code, last))) << code << " to " << last;
    }
  }
}

TEST(Period, MayStartAtHeapZero) { EXPECT_EQ(searched("0.33", 20, 21).period(), (Period{0, 3})); }

TEST(Period, ATableWithoutOneRefusesLargerHeaps) {
  const std::string bytes = solved("officers", 1000);
  const Table table(bytes, "table");
  const Result result = attempt([&] { HeapOracle(table).grundy(1001); });
  EXPECT_EQ(result.fault, Fault::out_of_range);
  EXPECT_THAT(result.error, HasSubstr("foregone-gen build 0.6 --max 1001"));
}

// The definition is followed far enough for Guy and Smith's theorem, which also shows that the period lasts.
TEST(Window, ProvesTheLeastPeriodsOfGuyAndSmith) {
  int windows = 0;
  for (int number = 1; number < 1024; number += kStride) {
    const std::string code = three_digit_code(number);
    const HeapContent content = searched(code, 600, 601);
    if (!content.proof || content.proof->kind != ProofKind::window) continue;
    ++windows;
    ASSERT_EQ(guy_smith(code, defined_values(code, 1300)), content.period()) << code;
    ASSERT_EQ(searched(code, content.longest_heap, 601).period(), content.period()) << code;
  }
  EXPECT_GT(windows, 100 / kStride);
}

// Flammenkamp's period and depth. The window ends at the preperiod + the depth + the most taken + the period.
TEST(Window, NeedsItsFullRange) {
  constexpr uint64_t kLast = 105'351 + 21'577 + 2 + 149'459 - 1;
  const HeapContent content = solve_heaps(rules_of("0.16"), kLast, {}).content;
  EXPECT_EQ(content.period(), (Period{105'351, 149'459}));
  EXPECT_EQ(content.proof.value().kind, ProofKind::window);
  EXPECT_EQ(content.sparse.value().depth, 21'577);
  EXPECT_FALSE(solve_heaps(rules_of("0.16"), kLast - 1, {}).content.proof);
}

// 0.56 first has a value of seven bits at heap 22,778, so its mask must grow after the middle is forgotten.
TEST(Forgetting, FindsTheSamePeriodsAndFigures) {
  for (const auto& [game, capacity] :
       {std::pair{"0.356", 1000U}, {"0.56", 8000U}, {"0.16", 90'000U}, {"subtract:2,5,7,100,333", 1700U}}) {
    const HeapContent forgetful = searched(game, 1 << 20, capacity);
    EXPECT_GT(forgetful.longest_heap, capacity) << game;
    EXPECT_TRUE(forgetful.proof) << game;
    EXPECT_EQ(figures_of(forgetful), figures_of(searched(game, 1 << 20, (1 << 20) + 1))) << game;
  }
}

TEST(Forgetting, ThreadsChangeNoFigure) {
  for (const auto& [game, capacity] : {std::pair{"0.106", 30'000U}, {"0.56", 8000U}}) {
    EXPECT_EQ(figures_of(searched(game, 400'000, capacity, 3)), figures_of(searched(game, 400'000, 400'001)));
  }
}

// The last heap is the one that the proof needs, and then the one before.
TEST(Forgetting, ProvesSeededSubtractionGamesFromTheSameHeaps) {
  PortableRandom random(14);
  int forgetful = 0;
  for (int i = 0; i < 300; i += kStride) {
    std::string game = "subtract:120";
    for (int move = 0; move < 4; ++move) game += concat(',', random.between(1, 119));
    const HeapContent expected = searched(game, 50'000, 50'001);
    if (!expected.proof) continue;
    forgetful += expected.longest_heap > 800 ? 1 : 0;
    ASSERT_EQ(figures_of(searched(game, expected.longest_heap, 800)), figures_of(expected)) << game;
    ASSERT_FALSE(searched(game, expected.longest_heap - 1, 800).proof) << game;
  }
  EXPECT_GT(forgetful, 30 / kStride);
}

// Here memory runs out between two stages, just as the proof is complete.
TEST(Forgetting, AProofThatFillsTheMemoryHasTheSameFigures) {
  int proved = 0;
  for (int number = 1; number < 1024; ++number) {
    const std::string code = three_digit_code(number);
    const HeapContent expected = searched(code, 700, 701);
    if (!expected.proof) continue;
    const SearchResult tight = search_within(code, 700, expected.longest_heap + 1);
    if (tight.stopped_by == StopReason::memory) continue;
    ++proved;
    EXPECT_EQ(figures_of(tight.content), figures_of(expected)) << code;
  }
  EXPECT_GT(proved, 400);
}

// Searches as far as the expected values go, and says whether memory ran out after it had begun to forget.
bool is_outrun(const std::string& game, size_t capacity, const std::vector<Grundy>& expected) {
  const Job job;
  PeriodSearch search(rules_of(game), expected.size() - 1, capacity, job, kEager);
  std::vector<Grundy> values;
  while (!search.is_over()) {
    search.advance();
    while (values.size() < search.size()) {
      values.push_back(*search.solver().history().at(values.size()));
    }
  }
  EXPECT_TRUE(std::equal(values.begin(), values.end(), expected.begin())) << game << " in " << capacity;
  return !search.solver().history().is_complete() && search.finish().stopped_by == StopReason::memory;
}

TEST(Forgetting, KeepsEveryCodeOfThreeDigitsExact) {
  for (int number = 0; number < 1024; number += kStride) {
    is_outrun(three_digit_code(number), 400, defined_values(three_digit_code(number), 700));
  }
}

TEST(Forgetting, StopsWhenADeepSplitOrALateRareHeapOutrunsIt) {
  int outrun = 0;
  for (const std::string game : {"0.106", "0.104", "0.454", "0.16"}) {
    const std::vector<Grundy> expected = defined_values(game, 15'000);
    for (size_t capacity = 400; capacity < expected.size(); capacity += capacity / 8) {
      outrun += is_outrun(game, capacity, expected) ? 1 : 0;
    }
  }
  EXPECT_GT(outrun, 0);
}

}  // namespace
}  // namespace fg

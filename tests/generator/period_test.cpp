#include <random>

#include "generator/store/find_period.h"
#include "generator/store/heap_parts.h"
#include "tests/generator/heap_support.h"
#include "tests/support/shell.h"

namespace fg {
namespace {

using testing::HasSubstr;

std::optional<Period> guy_smith(const std::string& code, const std::vector<Grundy>& values) {
  return prove_by_guy_smith(rules_of(code), values, [] {});
}

// With a capacity of no more than the last heap, it forgets.
HeapContent searched(const std::string& game, uint64_t last, size_t capacity) {
  const Job job;
  PeriodSearch search(rules_of(game), last, capacity, job, kEager);
  return search_to_end(search);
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

TEST(Period, NeedsTheTheoremsWholeRange) {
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
  for (int number = 1; number < 1024; ++number) {
    const std::string code = three_digit_code(number);
    const HeapContent content = searched(code, 600, 601);
    if (!content.proof || content.proof->kind != ProofKind::window) continue;
    ++windows;
    ASSERT_EQ(guy_smith(code, defined_values(code, 1300)), content.period()) << code;
    ASSERT_EQ(searched(code, content.longest_heap, 601).period(), content.period()) << code;
  }
  EXPECT_GT(windows, 100);
}

// Flammenkamp's period and depth. The window ends at the preperiod + the depth + the most taken + the period.
TEST(Window, NeedsItsWholeRange) {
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

TEST(Forgetting, FindsTheLeastPreperiodsOfSeededSubtractionGames) {
  std::mt19937 random(14);
  int forgetful = 0;
  for (int i = 0; i < 300; ++i) {
    std::string game = "subtract:120";
    for (int move = 0; move < 4; ++move) game += concat(',', 1 + random() % 119);
    const HeapContent whole = searched(game, 50'000, 50'001);
    if (!whole.proof) continue;
    forgetful += whole.longest_heap > 800 ? 1 : 0;
    ASSERT_EQ(figures_of(searched(game, 100'000, 800)), figures_of(whole)) << game;
  }
  EXPECT_GT(forgetful, 30);
}

// Searches as far as the expected values go, and says whether it got stuck after it had begun to forget.
bool is_outrun(const std::string& game, size_t capacity, const std::vector<Grundy>& expected) {
  const Job job;
  PeriodSearch search(rules_of(game), expected.size() - 1, capacity, job, kEager);
  std::vector<Grundy> values;
  while (!search.is_over()) {
    search.advance();
    while (values.size() < search.solver().size()) {
      values.push_back(*search.solver().history().at(values.size()));
    }
  }
  EXPECT_TRUE(std::equal(values.begin(), values.end(), expected.begin())) << game << " in " << capacity;
  return search.is_stuck() && !search.solver().history().is_whole();
}

TEST(Forgetting, KeepsEveryCodeOfThreeDigitsExact) {
  for (int number = 0; number < 1024; ++number) {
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

class Bookmarks : public testing::Test {
 protected:
  PeriodReport find(const std::string& game, uint64_t max, uint64_t memory = kDefaultSearchMemory) {
    const Job job{.notify = [this](const std::string& note) { notes_ += note; }};
    return find_period(
        {.game = parse_game(game), .max = max, .memory = memory, .checkpoint_folder = shell_.path("saved")},
        job);
  }

  static std::string unsaved(const std::string& game, uint64_t max) {
    return figures_of(find_period({.game = parse_game(game), .max = max}, {}).content);
  }

  std::string saved_bytes() const { return read_file(shell_.path("saved/period.part")); }
  Bookmark saved(const std::string& game) const {
    return decode_bookmark(decode_saved_part(saved_bytes(), "part").value().part, rules_of(game)).value();
  }

  Shell shell_;
  std::string notes_;
};

// The stops are before and after the middle can be left out, in the period, and between finding it and
// proving it.
TEST_F(Bookmarks, ASearchCarriesOnFromEachStop) {
  for (const uint64_t max : {100U, 5000U, 200'000U, 327'000U, 328'500U, 1U << 20}) {
    EXPECT_EQ(figures_of(find("0.56", max).content), unsaved("0.56", max));
    EXPECT_EQ(saved("0.56").is_whole(), max < 200'000) << max;
  }
  EXPECT_EQ(find("0.56", 1 << 20).content.period(), (Period{326'640, 144}));
  EXPECT_EQ(notes_, "");
}

TEST_F(Bookmarks, ASmallerSearchLeavesTheFurthestAlone) {
  find("0.106", 400'000);
  const std::string before = saved_bytes();
  EXPECT_EQ(figures_of(find("0.106", 300'000).content), unsaved("0.106", 300'000));
  EXPECT_EQ(saved_bytes(), before);
}

TEST_F(Bookmarks, WhatOneLeftOutIsSolvedAgainIfMemoryAllows) {
  EXPECT_EQ(find("0.106", 1 << 20, 30'000).end, PeriodReport::End::memory);
  EXPECT_FALSE(saved("0.106").is_whole());
  EXPECT_EQ(figures_of(find("0.106", 1 << 20).content), unsaved("0.106", 1 << 20));
  EXPECT_THAT(notes_, HasSubstr("solving them again"));
}

TEST_F(Bookmarks, ADamagedOneIsReportedAndSolvedAgain) {
  find("0.106", 200'000);
  shell_.run("truncate -s -1 saved/period.part");
  EXPECT_EQ(figures_of(find("0.106", 300'000).content), unsaved("0.106", 300'000));
  EXPECT_THAT(notes_, HasSubstr("period.part is damaged"));
}

TEST_F(Bookmarks, OneWhosePartsDoNotFitIsRefused) {
  find("0.356", 5000, kMinSearchMemory);
  const Bookmark good = saved("0.356");
  const std::vector<std::function<void(Bookmark&)>> changes = {
      [](Bookmark& bookmark) { bookmark.heaps = 10; },
      [](Bookmark& bookmark) { bookmark.latest.pop_back(); },
      [](Bookmark& bookmark) { bookmark.latest[0] = 1000; },
      [](Bookmark& bookmark) { bookmark.mask = 0; },
      [](Bookmark& bookmark) { bookmark.counts_parity = true; },
      [](Bookmark& bookmark) { bookmark.depth = 0; },
      [](Bookmark& bookmark) { bookmark.depth = UINT64_MAX; },
      [](Bookmark& bookmark) { bookmark.snapshots.at(0).end = 1; },
      [](Bookmark& bookmark) { bookmark.snapshots.at(0).values.pop_back(); },
      [](Bookmark& bookmark) {
        bookmark.candidate = {5000, 5000};
      }};
  for (size_t i = 0; i < changes.size(); ++i) {
    Bookmark changed = good;
    changes[i](changed);
    EXPECT_FALSE(decode_bookmark(encode_bookmark(changed), rules_of("0.356"))) << i;
  }
  Part newer = encode_bookmark(good);
  ++newer.head[0];
  EXPECT_THAT(attempt([&] { decode_bookmark(newer, rules_of("0.356")); }).error, HasSubstr("newer version"));
}

TEST_F(Bookmarks, VersionOneStillOpens) {
  shell_.run("mkdir saved; cp '" SOURCE_DIR "/tests/data/bookmark1-0.356.part' saved/period.part");
  EXPECT_EQ(saved("0.356").heaps, 5001);
  EXPECT_EQ(find("0.356", 1 << 20, kMinSearchMemory).content.period(), (Period{7315, 142}));
  EXPECT_EQ(notes_, "");
}

}  // namespace
}  // namespace fg

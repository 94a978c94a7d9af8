#include <gmock/gmock.h>

#include "generator/heap/heap_solver.h"
#include "generator/heap/period.h"
#include "generator/store/build.h"
#include "generator/verify/verify.h"
#include "tests/support/fixtures.h"

namespace fg {
namespace {

using testing::HasSubstr;

std::vector<unsigned> values_of(const std::string& bytes, uint64_t last) {
  const Table table(bytes, "table");
  const HeapOracle oracle(table);
  std::vector<unsigned> values;
  for (uint64_t heap = 0; heap <= std::min(last, oracle.longest_heap()); ++heap) {
    values.push_back(oracle.grundy(heap));
  }
  return values;
}

std::optional<Period> period_of(const std::string& code, const std::vector<unsigned>& values) {
  return prove_period(rules_of(code), std::vector<Grundy>(values.rbegin(), values.rend()));
}

// A period that is claimed within 250 heaps is followed to three times as far.
TEST(HeapSolver, EveryCodeOfThreeDigitsAgreesWithTheDefinition) {
  int periodic = 0;
  for (int number = 0; number < 1024; ++number) {
    const std::string code = concat(number / 512 * 4, '.', number / 64 % 8, number / 8 % 8, number % 8);
    const std::vector<unsigned> values = values_of(solved(code, 250), 750);
    ASSERT_EQ(values, literal::grundy_values(code, values.size() - 1)) << code;
    periodic += values.size() > 251 ? 1 : 0;
  }
  EXPECT_GT(periodic, 500);
}

TEST(HeapSolver, ThreadsAgreeWithTheDefinition) {
  for (const std::string code : {"0.6", "0.007", "0.106", "0.16", "4.74", "0.1234567012345676"}) {
    const std::vector<unsigned> expected = literal::grundy_values(code, 6000);
    for (const auto& [threads, isa] : {std::pair{1, Isa::portable}, {2, best_isa()}, {9, best_isa()}}) {
      const Job job{.threads = threads, .isa = isa};
      HeapSolver solver(rules_of(code), 6000, job);
      solver.solve_until(6001);
      ASSERT_TRUE(std::ranges::equal(solver.values(), expected)) << code << " on " << threads;
    }
  }
}

TEST(HeapSolver, ValuesWiderThanAByteAreKept) {
  const std::vector<unsigned> expected = literal::grundy_values("0.007", 12'000);
  ASSERT_GT(std::ranges::max(expected), 255);
  EXPECT_EQ(values_of(solved("0.007", 12'000), 12'000), expected);
}

TEST(HeapSolver, AValueTooWideIsAnError) {
  HeapSolver solver(rules_of("4.4"), 100, {}, 7);
  EXPECT_THAT(attempt([&] { solver.solve_until(101); }).error, HasSubstr("heap 28 has the value 8"));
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
  EXPECT_EQ(period_of("4.4", literal::grundy_values("4.4", 2 * 72 + 2 * 12)), (Period{72, 12}));
  EXPECT_EQ(period_of("4.4", literal::grundy_values("4.4", 2 * 72 + 2 * 12 - 1)), std::nullopt);
}

TEST(Period, IsRefusedForValuesThatDoNotRepeat) {
  std::vector<unsigned> values = literal::grundy_values("4.4", 250);
  values[200] ^= 1;
  EXPECT_EQ(period_of("4.4", values), std::nullopt);
}

TEST(Period, TheLeadingZerosOfAGameProveNothing) {
  for (const std::string code : {"0.4", "0.04", "0.004", "4.0"}) {
    for (size_t last = 0; last < 5; ++last) {
      EXPECT_EQ(period_of(code, literal::grundy_values(code, last)), std::nullopt) << code << " to " << last;
    }
  }
}

TEST(Period, MayStartAtHeapZero) {
  EXPECT_EQ(period_of("0.33", literal::grundy_values("0.33", 20)), (Period{0, 3}));
}

TEST(Period, ATableWithoutOneRefusesLargerHeaps) {
  const std::string bytes = solved("officers", 1000);
  const Table table(bytes, "table");
  const Result result = attempt([&] { HeapOracle(table).grundy(1001); });
  EXPECT_EQ(result.fault, Fault::out_of_range);
  EXPECT_THAT(result.error, HasSubstr("foregone-gen build 0.6 --max 1001"));
}

TEST(VerifyHeaps, FindsAnyWrongValueOnThreads) {
  const std::string good = solved("0.6", 3000);
  const Header header = TableImage(good, "good").header();
  EXPECT_THAT(verify(Table(good, "good"), {.threads = 2}), HasSubstr("verified"));
  for (const size_t heap : {0U, 1U, 1500U, 2999U, 3000U}) {
    std::string content = content_of(good);
    content[heap] ^= 1;
    const std::string bad = table_of(header, content);
    EXPECT_THAT(attempt([&] { verify(Table(bad, "bad"), {.threads = 2}); }).error,
                HasSubstr("but its moves give"));
  }
}

TEST(VerifyHeaps, FindsAFalseProof) {
  const std::string good = read_file(shipped_path("logging"));
  Header header = TableImage(good, "good").header();
  std::get<HeapContent>(header.content).proof = {{71, 12}};
  const std::string bad = table_of(header, content_of(good));
  EXPECT_THAT(attempt([&] { verify(Table(bad, "bad"), {}); }).error, HasSubstr("prove period 12 from 72"));
}

}  // namespace
}  // namespace fg

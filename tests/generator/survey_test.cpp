// docs/survey.tsv, against the definition, as far as that is quick.
#include <fstream>
#include <sstream>

#include "tests/generator/heap_support.h"

namespace fg {
namespace {

constexpr size_t kSurveyedHeaps = 400;

struct SurveyRow {
  std::string code, preperiod, period, last_heap, rare_heaps, twin, shift;
};

std::vector<SurveyRow> survey_rows() {
  std::ifstream file(SOURCE_DIR "/docs/survey.tsv");
  std::vector<SurveyRow> rows;
  for (std::string line; std::getline(file, line);) {
    std::istringstream cells(line);
    auto& [code, preperiod, period, last_heap, rare_heaps, twin, shift] = rows.emplace_back();
    for (std::string* cell : {&code, &preperiod, &period, &last_heap, &rare_heaps, &twin, &shift}) {
      std::getline(cells, *cell, '\t');
    }
  }
  return rows;
}

TEST(Survey, TwinsHaveOneSequenceAndPeriodsStartWhereTheySay) {
  const std::vector<SurveyRow> rows = survey_rows();
  ASSERT_EQ(rows.size(), 1 + 4096);
  int twins = 0;
  int periods = 0;
  for (size_t place = 1; place < rows.size(); place += 13) {
    const SurveyRow& row = rows[place];
    const std::vector<Grundy> values = defined_values(row.code, kSurveyedHeaps);
    if (!row.twin.empty()) {
      const std::vector<Grundy> twin = defined_values(row.twin, kSurveyedHeaps);
      EXPECT_TRUE(std::equal(values.begin() + std::stoi(row.shift), values.end(), twin.begin())) << row.code;
      ++twins;
    }
    if (row.period.empty()) continue;
    const size_t start = std::stoul(row.preperiod);
    const size_t length = std::stoul(row.period);
    if (start + length >= kSurveyedHeaps) continue;
    EXPECT_TRUE(std::equal(&values[start + length], &values.back(), &values[start])) << row.code;
    EXPECT_TRUE(start == 0 || values[start - 1] != values[start - 1 + length]) << row.code;
    ++periods;
  }
  EXPECT_GT(twins, 100);
  EXPECT_GT(periods, 100);
}

}  // namespace
}  // namespace fg

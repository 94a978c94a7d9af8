// The pattern in a table of one coordinate, as words or as source.
#pragma once

#include <string>

#include "generator/export/source_writer.h"
#include "generator/pattern/formula.h"
#include "runtime/table/table.h"

namespace fg::pattern {

/// Fewer values would agree with some formula by chance.
constexpr int64_t kMinValues = 32;

/// Where the losing heaps end, if the table goes well past that.
struct LastLoser {
  int64_t heap, count;
};

struct Finding {
  int64_t size;  // of the sequence
  std::optional<Formula> formula = {};
  std::optional<Period> proved = {};  // one that is too long to list has no formula
  std::optional<LastLoser> last_loser = {};
};

/// Takes a period that is proved, or else the cheapest formula that is at most a quarter as long as the
/// sequence. With a proof, the sequence must reach the end of the first period.
Finding find_pattern(const Sequence& sequence, std::optional<Period> proved,
                     const std::function<bool(int64_t value)>& is_loss);

/// Fails unless the table is of one coordinate, and has every value of it.
Finding find_pattern(const Table& table);

/// The formula, how far it is to be trusted, and where the losing heaps end: as many of those as there are.
std::string pattern_text(const Finding& finding);

/// A sentence on how far the formula is to be trusted.
std::string evidence_for(const Finding& finding);

/// Defines value(n), for n up to 10^18, or as far as the values are sure to fit in 64 bits.
std::string pattern_source(const Finding& finding, std::string_view title, Language language);

/// "2k - G(k) + 1", or with " * " for `times`, "2 * k - G(k) + 1". A term with no name is the constant.
struct Term {
  int64_t factor;
  std::string_view name = {};
};
std::string sum_of(std::initializer_list<Term> terms, std::string_view times);

}  // namespace fg::pattern

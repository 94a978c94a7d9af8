// What the tests of the heap solver share.
#pragma once

#include <gmock/gmock.h>

#include "generator/heap/run.h"
#include "runtime/report/info.h"
#include "tests/support/fixtures.h"

namespace fg {

/// Guessing starts at once, and keeps few heaps as sets, so that short games take every path.
constexpr Tuning kEager{.quiet_heaps = 1, .max_set_bytes = 400};

inline std::string three_digit_code(int number) {
  return concat(number / 512 * 4, '.', number / 64 % 8, number / 8 % 8, number % 8);
}

inline std::vector<Isa> usable_isas() {
  std::vector<Isa> isas;
  for (const Isa isa : {Isa::portable, Isa::avx2, Isa::avx512}) {
    if (isa <= best_isa()) isas.push_back(isa);
  }
  return isas;
}

/// The values of heaps 0 to `last` by their definition, for an octal code or "grundy".
inline std::vector<Grundy> defined_values(const std::string& game, size_t last) {
  if (game != "grundy") {
    const std::vector<unsigned> values = literal::grundy_values(game, last);
    return {values.begin(), values.end()};
  }
  std::vector<Grundy> values(last + 1);
  const Grundy* value = values.data();
  for (size_t heap = 0; heap <= last; ++heap) {
    std::vector<char> options(2 * heap + 1);
    char* is_option = options.data();
    for (size_t part = 1; 2 * part < heap; ++part) is_option[value[part] ^ value[heap - part]] = 1;
    while (is_option[values[heap]] != 0) ++values[heap];
  }
  return values;
}

/// All that a content says, for comparing.
inline std::string figures_of(const HeapContent& content) {
  return written_by(
      [&](Output& out) { write_json_line(out, [&](JsonObject& json) { add_figures(json, content); }); });
}

}  // namespace fg

// The contests' answers, each with its line feed.
#pragma once

#include <string_view>

#include "tables/heap/rules.h"

namespace fg {

constexpr std::string_view twofour_answer(int64_t margin) {
  return margin > 0 ? "1\n" : margin < 0 ? "2\n" : "0\n";
}

constexpr std::string_view heap_answer(Grundy total) { return total != 0 ? "Alice\n" : "Bob\n"; }

}  // namespace fg

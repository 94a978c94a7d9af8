#include "generator/heap/period.h"

#include <algorithm>
#include <cstring>

namespace fg {
namespace {

// The least shift at which the front half of the values occurs again. memmem() finds it in linear time.
std::optional<size_t> least_shift(std::span<const Grundy> values) {
  const auto* bytes = reinterpret_cast<const char*>(values.data());
  const size_t half = values.size() / 2 * sizeof(Grundy);
  for (size_t from = sizeof(Grundy); from < values.size_bytes(); ++from) {
    const void* match = ::memmem(bytes + from, values.size_bytes() - from, bytes, half);
    if (match == nullptr) break;
    from = static_cast<size_t>(static_cast<const char*>(match) - bytes);
    if (from % sizeof(Grundy) == 0) return from / sizeof(Grundy);
  }
  return std::nullopt;
}

}  // namespace

// A period that can be proved repeats the later half of the values. By Fine and Wilf's lemma, the least shift
// that does so then divides it and reaches as far back, so it is the only one to try.
std::optional<Period> prove_period(const HeapRules& rules, std::span<const Grundy> reversed) {
  const auto period = least_shift(reversed);
  if (!period) return std::nullopt;
  const auto shifted = reversed.subspan(*period);
  const auto last_exception = std::mismatch(shifted.begin(), shifted.end(), reversed.begin()).first;
  const Period found{static_cast<uint64_t>(shifted.end() - last_exception), *period};
  return heap_to_prove(rules, found) < reversed.size() ? std::optional(found) : std::nullopt;
}

}  // namespace fg

// Looking through a heap's splits for one value, with vector compares.
#pragma once

#include "base/vectors.h"
#include "generator/heap/history.h"
#include "generator/heap/moves.h"

namespace fg {

constexpr uint64_t kSplitsPerScan = 128;

/// Whether left[i] ^ right[i] is the value for some i below kSplitsPerScan.
template <class Vectors>
FG_KERNEL inline bool has_xor(Grundy value, const Grundy* left, const Grundy* right) {
  using Shorts = typename Vectors::Shorts;
  typename Vectors::Words hits{};
#pragma GCC unroll 16
  for (size_t at = 0; at < kSplitsPerScan; at += sizeof(Shorts) / sizeof(Grundy)) {
    Shorts lefts;
    Shorts rights;
    std::memcpy(&lefts, left + at, sizeof lefts);
    std::memcpy(&rights, right + at, sizeof rights);
    hits |= reinterpret_cast<decltype(hits)>((lefts ^ rights) == value);
  }
  return any_bit(hits);
}

/// Whether a split of the total, with a smaller part from `first` to `last`, has the value. Those parts must
/// be mirrored, and the larger ones recent.
template <class Vectors>
FG_KERNEL inline bool has_split(const History& history, Grundy value, uint64_t total, uint64_t first,
                                uint64_t last) {
  const Grundy* smaller = history.mirror();
  const Grundy* larger = history.at(total);
  if (last + 1 < first + kSplitsPerScan) {
    while (first <= last && (*(smaller - first) ^ *(larger - first)) != value) ++first;
    return first <= last;
  }
  for (uint64_t part = first + kSplitsPerScan - 1; part < last; part += kSplitsPerScan) {
    if (has_xor<Vectors>(value, smaller - part, larger - part)) return true;
  }
  return has_xor<Vectors>(value, smaller - last, larger - last);
}

}  // namespace fg

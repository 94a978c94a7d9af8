// First every split with a listed part is marked. The rare heaps are all listed, so this settles every common
// value; the samples turn up nearly all the rare values too. Each rare value that is still unseen is then
// looked for among all the splits, with vector compares. Neighbouring heaps are marked together, as they
// share the loads.
#include "generator/heap/mex_search.h"

#include <algorithm>
#include <cstring>

namespace fg {
namespace {

// Whether left[i] ^ right[i] is the value for some i below `size`.
template <class Vectors>
FG_KERNEL inline bool has_xor(Grundy value, const Grundy* left, const Grundy* right, uint64_t size) {
  using Shorts = typename Vectors::Shorts;
  constexpr uint64_t kWidth = sizeof(Shorts) / sizeof(Grundy);
  constexpr uint64_t kUnroll = 8;
  uint64_t at = 0;
  for (; at + kUnroll * kWidth <= size; at += kUnroll * kWidth) {
    typename Vectors::Words hits{};
#pragma GCC unroll 8
    for (uint64_t step = 0; step < kUnroll; ++step) {
      Shorts lefts;
      Shorts rights;
      std::memcpy(&lefts, left + at + step * kWidth, sizeof lefts);
      std::memcpy(&rights, right + at + step * kWidth, sizeof rights);
      hits |= reinterpret_cast<decltype(hits)>((lefts ^ rights) == value);
    }
    uint64_t any = 0;
    for (size_t word = 0; word < sizeof hits / sizeof any; ++word) any |= hits[word];
    if (any != 0) return true;
  }
  while (at < size && (left[at] ^ right[at]) != value) ++at;
  return at < size;
}

}  // namespace

void MexSearch::start(const KnownHeaps& solved, uint64_t first_heap) {
  first_heap_ = first_heap;
  first_early_part_ = first_heap + kLanes - solved.settled;
  mex_ = {};
  std::memset(seen_.data(), 0, seen_.size() * kLanes);
  for (const uint64_t take : solved.takes_leaving_two) {
    if (take < first_heap) mark_listed_splits(solved, first_heap - take);
  }
  for (uint64_t lane = 0; lane < kLanes; ++lane) {
    const uint64_t heap = first_heap + lane;
    if (heap <= solved.rules.most_taken() && solved.rules.allows(heap, {.take = heap})) seen_[0][lane] = 1;
    for (const uint64_t take : solved.takes_leaving_one) {
      if (take < heap && heap - take < solved.settled) seen_[solved.values[heap - take]][lane] = 1;
    }
    advance(solved, lane);
  }
}

// A listed heap that is too large for the first lane leaves less than kLanes in the others: a late split.
void MexSearch::mark_listed_splits(const KnownHeaps& solved, uint64_t first_total) {
  const auto& listed = solved.space.listed();
  const auto first = std::ranges::lower_bound(listed, first_early_part_, {}, &ListedHeap::heap);
  const auto last = std::ranges::lower_bound(first, listed.end(), first_total, {}, &ListedHeap::heap);
  const Grundy* values = solved.values.data();
  auto* seen = seen_.data();
  std::for_each(first, last, [=](ListedHeap part) {
    const Grundy* others = values + (first_total - part.heap);
#pragma GCC unroll 16
    for (uint64_t lane = 0; lane < kLanes; ++lane) seen[others[lane] ^ part.value][lane] = 1;
  });
}

bool MexSearch::is_early_split(const KnownHeaps& solved, uint64_t heap, unsigned value) const {
  const uint64_t part = first_early_part_;
  return std::ranges::any_of(solved.takes_leaving_two, [&](uint64_t take) {
    if (heap < take + 2 * part) return false;
    const uint64_t total = heap - take;
    return with_vectors(solved.isa, [&]<class Vectors>(Vectors) FG_KERNEL {
      return has_xor<Vectors>(static_cast<Grundy>(value), &solved.values[part],
                              solved.mirror - (total - part), total / 2 + 1 - part);
    });
  });
}

void MexSearch::advance(const KnownHeaps& solved, uint64_t lane) {
  const auto* seen = seen_.data();
  unsigned mex = mex_[lane];
  for (;; ++mex) {
    while (seen[mex][lane] != 0) ++mex;  // it stops at the ceiling
    if (mex == solved.ceiling || is_common(mex, solved.space.mask())) break;
    if (!is_early_split(solved, first_heap_ + lane, mex)) break;
  }
  mex_[lane] = mex;
}

template <class Visit>
void MexSearch::for_each_late_option(const KnownHeaps& solved, uint64_t heap, Visit visit) const {
  const Grundy* values = solved.values.data();
  for (const uint64_t take : solved.takes_leaving_one) {
    if (take < heap && heap - take >= solved.settled) visit(values[heap - take]);
  }
  for (const uint64_t take : solved.takes_leaving_two) {
    const uint64_t total = heap - std::min(heap, take);
    const uint64_t end = std::min(first_early_part_, total / 2 + 1);
    for (uint64_t part = 1; part < end; ++part) visit(values[part] ^ values[total - part]);
  }
}

unsigned MexSearch::finish(const KnownHeaps& solved, uint64_t lane) {
  const uint64_t heap = first_heap_ + lane;
  bool overtaken = false;
  for_each_late_option(solved, heap,
                       [&overtaken, mex = mex_[lane]](unsigned value) { overtaken |= value == mex; });
  if (overtaken) {
    make_room(solved);
    for_each_late_option(solved, heap, [&](unsigned value) { seen_[value][lane] = 1; });
    advance(solved, lane);
  }
  return mex_[lane];
}

}  // namespace fg

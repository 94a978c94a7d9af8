// The splits with a rare part are all marked, which settles every common value. A rare value that is still
// unseen is looked for among the other splits with vector compares. Marking a split costs about as much as
// comparing kScanPerMark of them, but serves all values at once; so each scan is followed by marking for as
// long as it took, which balances the two without knowing the game.
#include "generator/heap/mex_search.h"

#include <algorithm>
#include <cstring>

namespace fg {
namespace {

constexpr uint64_t kScanPerMark = 12;

// How many pairs come before the first few in which left[i] ^ right[i] is the value; `size` if there is none.
template <class Vectors>
FG_KERNEL inline uint64_t scan_for(Grundy value, const Grundy* left, const Grundy* right, uint64_t size) {
  using Shorts = typename Vectors::Shorts;
  constexpr uint64_t kLanes = sizeof(Shorts) / sizeof(Grundy);
  constexpr uint64_t kUnroll = 8;
  uint64_t at = 0;
  for (; at + kUnroll * kLanes <= size; at += kUnroll * kLanes) {
    typename Vectors::Words hits{};
#pragma GCC unroll 8
    for (uint64_t step = 0; step < kUnroll; ++step) {
      Shorts lefts;
      Shorts rights;
      std::memcpy(&lefts, left + at + step * kLanes, sizeof lefts);
      std::memcpy(&rights, right + at + step * kLanes, sizeof rights);
      hits |= reinterpret_cast<decltype(hits)>((lefts ^ rights) == value);
    }
    uint64_t any = 0;
    for (size_t word = 0; word < sizeof hits / sizeof any; ++word) any |= hits[word];
    if (any != 0) return at;
  }
  while (at < size && (left[at] ^ right[at]) != value) ++at;
  return at;
}

// The smallest part that a split of `total` can have if the other part is to be settled.
uint64_t first_settled_part(const SolvedHeaps& solved, uint64_t total) {
  return total < solved.settled ? 1 : total - solved.settled + 1;
}

}  // namespace

void MexSearch::start(const SolvedHeaps& solved, uint64_t heap) {
  heap_ = heap;
  mex_ = 0;
  seen_.assign(solved.ceiling + 1, 0);
  splits_.clear();
  if (solved.rules.may_leave(heap, 0)) seen_[0] = 1;
  for (const uint64_t take : solved.takes_leaving_one) {
    if (take < heap && heap - take < solved.settled) seen_[solved.values[heap - take]] = 1;
  }
  for (const uint64_t take : solved.takes_leaving_two) {
    if (take + 2 > heap) break;
    const uint64_t total = heap - take;
    const uint64_t first = first_settled_part(solved, total);
    splits_.push_back({total, first, std::max(first, total / 2 + 1)});
    mark_rare_splits(solved, total);
  }
  advance(solved);
}

void MexSearch::mark_rare_splits(const SolvedHeaps& solved, uint64_t total) {
  const auto& rare = solved.space.rare;
  auto first = std::ranges::lower_bound(rare, first_settled_part(solved, total), {}, &RareHeap::heap);
  auto last = rare.end();
  while (last != first && last[-1].heap >= total) --last;
  const Grundy* other_part = solved.mirror - total;
  uint8_t* seen = seen_.data();
#pragma GCC unroll 4
  for (; first != last; ++first) seen[first->value ^ other_part[first->heap]] = 1;
}

void MexSearch::mark_next(const SolvedHeaps& solved, Splits& splits, uint64_t count) {
  const Grundy* small = solved.values.data();
  const Grundy* large = solved.mirror - splits.total;
  uint8_t* seen = seen_.data();
  const uint64_t end = std::min(splits.end, splits.next + count);
#pragma GCC unroll 4
  for (uint64_t part = splits.next; part < end; ++part) seen[small[part] ^ large[part]] = 1;
  splits.next = end;
}

bool MexSearch::is_option(const SolvedHeaps& solved, unsigned value) {
  if (value == solved.ceiling || is_common(value, solved.space.mask)) return false;
  for (Splits& splits : splits_) {
    const Grundy* small = solved.values.data() + splits.next;
    const Grundy* large = solved.mirror - (splits.total - splits.next);
    const uint64_t size = splits.end - splits.next;
    const uint64_t scanned = with_vectors(solved.isa, [=]<class Vectors>(Vectors) FG_KERNEL {
      return scan_for<Vectors>(static_cast<Grundy>(value), small, large, size);
    });
    if (scanned == size) continue;
    mark_next(solved, splits, scanned / kScanPerMark + 16);
    return true;
  }
  return false;
}

void MexSearch::advance(const SolvedHeaps& solved) {
  for (;; ++mex_) {
    const void* unseen = std::memchr(&seen_[mex_], 0, seen_.size() - mex_);  // the ceiling, at the latest
    mex_ = static_cast<unsigned>(static_cast<const uint8_t*>(unseen) - seen_.data());
    if (!is_option(solved, mex_)) return;
  }
}

template <class Visit>
void MexSearch::for_each_late_option(const SolvedHeaps& solved, Visit visit) const {
  const Grundy* values = solved.values.data();
  for (const uint64_t take : solved.takes_leaving_one) {
    if (take < heap_ && heap_ - take >= solved.settled) visit(values[heap_ - take]);
  }
  for (const Splits& splits : splits_) {
    const uint64_t end = std::min(first_settled_part(solved, splits.total), splits.total / 2 + 1);
    for (uint64_t part = 1; part < end; ++part) visit(values[part] ^ values[splits.total - part]);
  }
}

unsigned MexSearch::finish(const SolvedHeaps& solved) {
  bool overtaken = false;
  for_each_late_option(solved, [&overtaken, mex = mex_](unsigned value) { overtaken |= value == mex; });
  if (!overtaken) return mex_;
  seen_.resize(solved.ceiling + 1);
  for_each_late_option(solved, [this](unsigned value) { seen_[value] = 1; });
  advance(solved);
  return mex_;
}

}  // namespace fg

// The values solved so far: all of them, or the first and the latest, once the middle has been forgotten.
#pragma once

#include <cassert>
#include <memory>
#include <span>

#include "tables/heap/rules.h"

namespace fg {

/// The memory for each heap held: 2 bytes for its value, 1 for the mirror, and up to 2 if it is listed.
constexpr uint64_t kSolverBytesPerHeap = 5;

class History {
 public:
  /// Forgetting keeps 1/4 of the capacity at each end.
  static constexpr size_t kCapacityPerKept = 4;
  /// The mirror also has room for the splits of this many heaps past the capacity.
  static constexpr size_t kSpareHeaps = 16;

  /// Reserves room for `capacity` values. Memory is touched only as they come.
  explicit History(size_t capacity) : capacity_(capacity), reversed_(new Grundy[mirror_room()]) {
    values_.reserve(capacity);
  }

  /// Becomes a history of `heaps` heaps, of which only these ends are remembered. It grows if they need it.
  void restore(std::span<const Grundy> first, std::span<const Grundy> latest, uint64_t heaps) {
    assert(values_.empty() && first.size() == latest.size());
    if (first.size() > kept()) *this = History(kCapacityPerKept * first.size());
    values_.insert(values_.end(), first.begin(), first.end());
    values_.insert(values_.end(), latest.begin(), latest.end());
    kept_ = first.size();
    forgotten_ = heaps - values_.size();
  }

  uint64_t size() const { return values_.size() + forgotten_; }
  size_t room() const { return capacity_ - values_.size(); }
  bool is_complete() const { return forgotten_ == 0; }

  /// The values from heap 0 on, up to the first that is forgotten.
  std::span<const Grundy> first() const { return {values_.data(), is_complete() ? values_.size() : kept_}; }

  /// The heaps from this one on are *recent*: none of them is forgotten.
  uint64_t first_recent() const { return is_complete() ? 0 : kept_ + forgotten_; }

  /// The value of a recent heap, or the place for the next.
  const Grundy* at(uint64_t heap) const { return values_.data() + (heap - forgotten_); }
  Grundy* at(uint64_t heap) { return values_.data() + (heap - forgotten_); }

  /// Pointers stay valid.
  void resize(uint64_t heaps) {
    assert(heaps >= first_recent() && heaps - forgotten_ <= capacity_);
    values_.resize(heaps - forgotten_);
  }

  /// How many values forget_middle() keeps at each end.
  size_t kept() const { return is_complete() ? capacity_ / kCapacityPerKept : kept_; }

  void forget_middle() {
    kept_ = kept();
    assert(values_.size() > 2 * kept_);
    forgotten_ += values_.size() - 2 * kept_;
    values_.erase(values_.begin() + static_cast<ptrdiff_t>(kept_),
                  values_.end() - static_cast<ptrdiff_t>(kept_));
    mirrored_ = std::min(mirrored_, kept_);
  }

  /// The *mirror* is the first values in reverse: mirror()[-heap] is the heap's value. With it, both parts of
  /// a heap's splits run the same way in memory.
  const Grundy* mirror() const { return &reversed_[mirror_room() - 1]; }
  size_t mirrored() const { return mirrored_; }

  /// Mirrors the first `heaps` values, or as many as a split can need. False if that adds none.
  bool extend_mirror(uint64_t heaps) {
    const auto end = static_cast<size_t>(std::min<uint64_t>({heaps, first().size(), mirror_room()}));
    if (end <= mirrored_) return false;
    std::reverse_copy(values_.data() + mirrored_, values_.data() + end, &reversed_[mirror_room() - end]);
    mirrored_ = end;
    return true;
  }

  std::vector<Grundy> take_values() { return std::move(values_); }

 private:
  size_t mirror_room() const { return (capacity_ + kSpareHeaps) / 2 + 1; }

  size_t capacity_;
  std::vector<Grundy> values_;
  size_t kept_ = 0;         // the values before the gap
  uint64_t forgotten_ = 0;  // the size of the gap
  std::unique_ptr<Grundy[]> reversed_;
  size_t mirrored_ = 0;
};

}  // namespace fg

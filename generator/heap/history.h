// The values solved so far: all of them, or the first and the latest, once the middle has been forgotten.
#pragma once

#include <memory>
#include <span>

#include "tables/heap/rules.h"

namespace fg {

/// A value, half a mirrored one, and a share of the list of rare heaps.
constexpr uint64_t kSolverBytesPerHeap = 5;

class History {
 public:
  static constexpr size_t kQuarters = 4;
  /// The mirror also has room for the splits of so many heaps past the capacity.
  static constexpr size_t kSpareHeaps = 16;

  /// There is room for so many values, but memory is touched only as they come.
  explicit History(size_t capacity);

  /// The same, from the two ends of a history of so many heaps. Each must be at most a quarter of the
  /// capacity.
  History(size_t capacity, std::span<const Grundy> first, std::span<const Grundy> latest, uint64_t heaps);

  uint64_t size() const { return values_.size() + forgotten_; }
  size_t capacity() const { return capacity_; }
  size_t room() const { return capacity_ - values_.size(); }
  bool is_whole() const { return forgotten_ == 0; }

  /// The values from heap 0 on, up to the first that is forgotten.
  std::span<const Grundy> first() const { return {values_.data(), is_whole() ? values_.size() : kept_}; }

  /// From this heap on, nothing is forgotten.
  uint64_t first_recent() const { return is_whole() ? 0 : kept_ + forgotten_; }

  /// The heap must be recent, or the next to come.
  const Grundy* at(uint64_t heap) const { return values_.data() + (heap - forgotten_); }
  Grundy* at(uint64_t heap) { return values_.data() + (heap - forgotten_); }

  /// Pointers stay valid. It must stay within the room.
  void resize(uint64_t heaps) { values_.resize(heaps - forgotten_); }

  /// How many values forget_before() keeps at each end.
  size_t kept() const { return is_whole() ? capacity_ / kQuarters : kept_; }

  /// Forgets all but the first values and the last few before this heap, and so makes room.
  void forget_before(uint64_t heap);

  /// mirror()[-heap] is the heap's value, so that both parts of the splits run the same way in memory.
  const Grundy* mirror() const { return &reversed_[mirror_room() - 1]; }
  size_t mirrored() const { return mirrored_; }

  /// Mirrors so many of the first values, or as many as a split can need. False if that is no more than
  /// before.
  bool extend_mirror(uint64_t heaps);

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

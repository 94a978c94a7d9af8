// Guessing that each heap is common: its value is then the least common value that no move has, and only the
// splits with a rare part can have a common value.
#pragma once

#include <variant>

#include "generator/heap/exact/census.h"
#include "generator/heap/speculate/option_sets.h"

namespace fg {

constexpr size_t kMaxSetBytes = size_t{4} << 20;

class Guesser {
 public:
  /// Starts at `heap`, whose value belongs at `next`. No move from there may leave just a rare heap, and the
  /// values that the rare splits leave must lie before `next`. The shape must hold all their ranks. The sets
  /// of the latest heaps take up to `max_set_bytes`; a move that leaves a heap further back is marked value
  /// by value.
  Guesser(const Moves& moves, const Census& census, SetShape shape, Isa isa, uint64_t heap,
          const Grundy* next, size_t max_set_bytes = kMaxSetBytes);

  /// Guesses the next values. Returns how many: fewer than `count` only if a rank does not fit the shape.
  size_t guess(Grundy* next, size_t count);

  SetShape shape() const { return shape_; }

 private:
  template <class Word>
  struct Tables {
    std::vector<Word> sets;  // by plane and recent heap
    // By rank and plane: a block of empty sets, then the feed of a heap of that rank.
    std::vector<Word> feeds;
  };

  template <class Word>
  void fill(Tables<Word>& tables, std::span<const FixedMove> moves, const Grundy* next);
  template <class Word>
  Word* clear_next_block(Tables<Word>& tables);
  template <class Word>
  void mark_distant(const Grundy* next, Word* options) const;
  template <class Vectors, class Word, size_t kNearest>
  FG_KERNEL inline size_t guess_narrow(const Tables<Word>& tables, Word* sets, const Grundy* next,
                                       Grundy* values) const;
  template <class Vectors>
  FG_KERNEL inline size_t guess_wide(const Tables<uint64_t>& tables, uint64_t* sets, const Grundy* next,
                                     Grundy* values) const;
  template <class Vectors, class Word>
  FG_KERNEL inline size_t guess_blocks(Tables<Word>& tables, Grundy* next, size_t count);

  Mask mask_;
  SetShape shape_;
  Isa isa_;
  uint64_t heap_;
  size_t nearest_ = SIZE_MAX, reach_ = 0;  // the distances of the moves that are marked by sets
  size_t plane_heaps_ = 0, place_ = 0;     // the length of a plane, and where the next heap lies in it
  std::vector<OptionMarker> markers_;      // by plane
  std::vector<FixedMove> distant_;
  std::vector<uint64_t> not_fed_;  // by distance and rank: the ranks that are not in its feed
  std::vector<Grundy> values_;     // by rank: for an even heap, an odd one, and an even one again
  std::variant<Tables<uint16_t>, Tables<uint32_t>, Tables<uint64_t>> tables_;
};

}  // namespace fg

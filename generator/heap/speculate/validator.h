// Validating guesses. A guess is right, if those before it are, when each rare value below it is an option.
#pragma once

#include "generator/heap/exact/census.h"
#include "generator/heap/history.h"
#include "generator/heap/speculate/option_sets.h"

namespace fg {

/// The guesses before heap `end` are right, and `depth` is the largest smaller part that their splits needed.
struct Validated {
  uint64_t end, depth;
};

/// Looks for each rare value among the splits with a mirrored part. `depth` is that of the earlier heaps.
Validated validate_by_scans(const Moves& moves, const Mask& mask, const History& history, Isa isa,
                            uint64_t first, uint64_t end, uint64_t depth);

/// The same, but faster: it marks a few chosen moves as sets, and scans only for the values that they miss.
class Validator {
 public:
  /// Chooses parts of at most `depth` that suit the heaps before `end`, and can be split off any from `first`
  /// on. The shape must hold the rank of every value up to the largest that will be validated.
  Validator(const Moves& moves, const Mask& mask, const History& history, Isa isa, SetShape shape,
            uint64_t first, uint64_t end, uint64_t depth);

  /// The size that validate() needs its scratch space to have.
  size_t scratch_words() const { return plane_heaps_ * shape_.ranks() / 64; }

  /// Threads may call this at once, each with its own scratch space.
  Validated validate(uint64_t first, uint64_t end, uint64_t depth, std::span<uint64_t> scratch) const;

  SetShape shape() const { return shape_; }

 private:
  template <class Word>
  void fill_sets(uint64_t first, uint64_t end, char* sets) const;
  template <class Vectors, class Word>
  FG_KERNEL inline Validated validate_run(uint64_t first, uint64_t end, uint64_t depth,
                                          const char* sets) const;
  void choose_moves(uint64_t end, uint64_t max_part);

  const Moves& moves_;
  Mask mask_;
  const History& history_;
  Isa isa_;
  SetShape shape_;
  size_t reach_ = 0, plane_heaps_ = 0;
  size_t values_ = 0;                  // the rows of the two tables
  std::vector<uint64_t> own_;          // by plane, the heap's parity and its value: its set
  std::vector<uint64_t> needed_;       // by plane and value: the ranks of the rare values below it
  std::vector<OptionMarker> markers_;  // by plane
};

}  // namespace fg

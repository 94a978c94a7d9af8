// The search for the Grundy values of a few neighbouring heaps: for each, the least value that no move has.
#pragma once

#include <array>
#include <vector>

#include "base/vectors.h"
#include "generator/heap/sparse_space.h"

namespace fg {

/// What the searches of a batch of heaps share.
struct KnownHeaps {
  HeapRules rules;
  Isa isa;
  Grundy* mirror;  // mirror[-heap] is values[heap], so that both parts of the splits run forwards
  std::vector<Grundy> values = {};
  std::vector<uint64_t> takes_leaving_one = {}, takes_leaving_two = {};
  unsigned ceiling = 1;  // a power of two above every value, and so above every xor of them
  uint64_t settled = 0;  // the heaps before the batch; `space` has seen all of these
  ListedHeaps space = {};
};

/// A move is *late* if it may leave a heap of the batch, and *early* otherwise.
class alignas(64) MexSearch {
 public:
  static constexpr uint64_t kLanes = 16;

  /// Allocates what start() needs, which then cannot fail.
  void make_room(const KnownHeaps& solved) { seen_.resize(solved.ceiling + 1); }

  /// Searches the early moves of kLanes heaps, from this one on. The searches of a batch can do this at once.
  void start(const KnownHeaps& solved, uint64_t first_heap);

  /// Adds the late moves of one of the heaps, once all smaller heaps are solved, and returns its value.
  unsigned finish(const KnownHeaps& solved, uint64_t lane);

 private:
  void mark_listed_splits(const KnownHeaps& solved, uint64_t first_total);
  bool is_early_split(const KnownHeaps& solved, uint64_t heap, unsigned value) const;
  void advance(const KnownHeaps& solved, uint64_t lane);

  template <class Visit>
  void for_each_late_option(const KnownHeaps& solved, uint64_t heap, Visit visit) const;

  uint64_t first_heap_ = 0;
  uint64_t first_early_part_ = 0;                  // splits with a smaller part are late
  std::array<unsigned, kLanes> mex_{};             // every smaller value is an option
  std::vector<std::array<uint8_t, kLanes>> seen_;  // by value: the heaps known to have it as an option
};

}  // namespace fg

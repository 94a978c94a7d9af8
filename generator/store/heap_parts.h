// A heap game's work as the parts of a checkpoint. docs/format.md describes them.
#pragma once

#include "generator/heap/bookmark.h"
#include "generator/store/checkpoint.h"

namespace fg {

/// The values of a build. Part k has those from heap k * kPartHeaps on; the last is saved again as it grows.
class ValueParts {
 public:
  static constexpr uint64_t kPartHeaps = uint64_t{1} << 18;

  explicit ValueParts(const Checkpoint& checkpoint) : checkpoint_(checkpoint) {}

  /// What its part has from this heap on. Each part is read once.
  std::vector<Grundy> load(uint64_t heap);

  /// Saves the parts for which these values have more than the checkpoint; but a part that is not full, only
  /// if asked to.
  void save(std::span<const Grundy> values, bool with_unfinished);

 private:
  const Checkpoint& checkpoint_;
  std::vector<uint64_t> saved_heaps_;  // by part, for those that have been read
  uint64_t first_unfinished_ = 0;
};

Part encode_bookmark(const Bookmark& bookmark);

/// Nothing unless it is a sound bookmark for these rules. Fails if it is of a newer version.
std::optional<Bookmark> decode_bookmark(const Part& part, const HeapRules& rules);

}  // namespace fg

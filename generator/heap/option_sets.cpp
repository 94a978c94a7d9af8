#include "generator/heap/option_sets.h"

namespace fg {
namespace {

// In the order of this code, neighbours differ in one bit, so a turn between groups is mostly one flip.
unsigned gray_code(unsigned place) { return place ^ place >> 1; }

}  // namespace

OptionMarker::OptionMarker(std::span<const FixedMove> moves, SetShape shape, unsigned plane,
                           size_t plane_heaps) {
  std::vector<std::vector<int32_t>> by_bit(shape.word_bits);
  for (const FixedMove move : moves) {
    const size_t source = plane ^ move.rank / shape.word_bits;
    if (source >= shape.planes) continue;
    const auto words = static_cast<int64_t>(source * plane_heaps) - move.distance;
    by_bit[move.rank % shape.word_bits].push_back(
        static_cast<int32_t>(words * static_cast<int64_t>(shape.word_bytes())));
  }
  for (unsigned place = 0; place < shape.word_bits; ++place) {
    const unsigned bit = gray_code(place);
    std::vector<int32_t>& offsets = by_bit[bit];
    if (offsets.empty()) continue;
    std::sort(offsets.begin(), offsets.end());
    offsets.erase(std::unique(offsets.begin(), offsets.end()), offsets.end());
    offsets_.insert(offsets_.end(), offsets.begin(), offsets.end());
    if (!groups_.empty()) groups_.back().turn ^= bit;
    groups_.push_back({.moves = static_cast<uint32_t>(offsets.size()), .turn = bit});
  }
}

}  // namespace fg

// The options of many heaps at once, as sets of bits.
//
// Each common heap is kept as a set that holds just its rank. Splitting off one fixed part from a run of
// heaps leaves an earlier run of heaps, so the options are the sets of that run, with each member xored with
// the part's rank. A vector load and an OR thus mark a split for up to 16 heaps.
//
// A set is one word of 16, 32 or 64 bits. With more ranks it is one 64-bit word in each of several *planes*.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "base/vectors.h"

namespace fg {

/// The sets of a block of heaps fill four AVX2 registers.
constexpr size_t kBlockBytes = 128;

/// The tables that go with sets grow with the square of the planes.
constexpr unsigned kMaxPlanes = 16;

struct SetShape {
  /// The narrowest that holds this many ranks.
  explicit SetShape(unsigned ranks)
      : word_bits(std::clamp(std::bit_ceil(ranks), 16U, 64U)), planes((ranks + word_bits - 1) / word_bits) {}

  unsigned ranks() const { return word_bits * planes; }
  size_t word_bytes() const { return word_bits / 8; }
  size_t block_heaps() const { return kBlockBytes / word_bytes(); }

  /// Calls visit() with a word of this width.
  template <class Visit>
  auto with_word(Visit visit) const {
    if (word_bits == 16) return visit(uint16_t{});
    if (word_bits == 32) return visit(uint32_t{});
    return visit(uint64_t{});
  }

  unsigned word_bits, planes;
};

/// A move that every heap n has: it leaves n - distance, and a part of this rank, or no part.
struct FixedMove {
  uint32_t distance, rank;
};

template <class Vectors>
using SetBlock = std::array<typename Vectors::Words, kBlockBytes / sizeof(typename Vectors::Words)>;

/// Gathers one plane of the options that some fixed moves give.
class OptionMarker {
 public:
  /// The planes of the heaps' sets lie `plane_heaps` words apart.
  OptionMarker(std::span<const FixedMove> moves, SetShape shape, unsigned plane, size_t plane_heaps);

  /// The options of a block of heaps, given where the first one's own set lies in plane 0.
  template <class Vectors>
  FG_KERNEL void mark(const void* sets, SetBlock<Vectors>& result) const {
    SetBlock<Vectors> options{};
    const int32_t* offset = offsets_.data();
    for (const Group group : groups_) {
      for (const int32_t* end = offset + group.moves; offset != end; ++offset) {
        add_sets<Vectors>(static_cast<const char*>(sets) + *offset, options);
      }
      for (unsigned bits = group.flips; bits != 0; bits &= bits - 1) {
        flip<Vectors>(std::countr_zero(bits), options);
      }
    }
    result = options;
  }

  /// ORs the sets of a block of heaps into the options, from this vector of them on.
  template <class Vectors>
  FG_KERNEL static void add_sets(const void* sets, SetBlock<Vectors>& options, size_t first = 0) {
    constexpr size_t kVectors = kBlockBytes / sizeof(typename Vectors::Words);
#pragma GCC unroll 8
    for (size_t i = 0; i < kVectors; ++i) {
      if (i < first) continue;
      typename Vectors::Words words;
      std::memcpy(&words, static_cast<const char*>(sets) + i * sizeof words, sizeof words);
      words |= options[i];
      compute_now(words);
      options[i] = words;
    }
  }

 private:
  // The moves whose ranks are equal modulo the word's bits. Rather than xor each set's members with that
  // rank, the options so far are xored with `flips`: this group's rank ^ the next one's (0 after the last).
  struct Group {
    uint32_t moves, flips;
  };

  // Flipping bit k of every member swaps neighbouring runs of 2^k bits.
  template <class Vectors>
  FG_KERNEL static void flip(int bit, SetBlock<Vectors>& options) {
    static constexpr std::array<uint64_t, 6> kLowerRuns = {0x5555555555555555, 0x3333333333333333,
                                                           0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                                           0x0000ffff0000ffff, 0x00000000ffffffff};
    const uint64_t lower = kLowerRuns[static_cast<size_t>(bit)];
    const int run = 1 << bit;
    constexpr size_t kVectors = kBlockBytes / sizeof(typename Vectors::Words);
#pragma GCC unroll 8
    for (size_t i = 0; i < kVectors; ++i) {
      options[i] = (options[i] & lower) << run | (options[i] >> run & lower);
    }
  }

  std::vector<Group> groups_;
  std::vector<int32_t> offsets_;  // in bytes, from a heap's set to the set that a move leaves
};

inline OptionMarker::OptionMarker(std::span<const FixedMove> moves, SetShape shape, unsigned plane,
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
    const unsigned bit = place ^ place >> 1;  // in a Gray code, the next group is mostly one flip away
    std::vector<int32_t>& offsets = by_bit[bit];
    if (offsets.empty()) continue;
    std::sort(offsets.begin(), offsets.end());
    offsets.erase(std::unique(offsets.begin(), offsets.end()), offsets.end());
    offsets_.insert(offsets_.end(), offsets.begin(), offsets.end());
    if (!groups_.empty()) groups_.back().flips ^= bit;
    groups_.push_back({.moves = static_cast<uint32_t>(offsets.size()), .flips = bit});
  }
}

}  // namespace fg

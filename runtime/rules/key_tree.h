// A static B-tree of rising keys, in one array, so that each step of a search reads 64 adjacent bytes.
//
// The last level has all the keys. Any word before it, at place p, repeats the first key of its child, which
// is the node of eight words at 8(p + 1). The root is the node at 0.
#pragma once

#include <algorithm>
#include <cassert>
#include <vector>

#include "tables/rules/box.h"

namespace fg {

class KeyTreeShape {
 public:
  /// The lowest tree with room for so many keys.
  explicit constexpr KeyTreeShape(uint64_t keys) {
    for (uint64_t room = kFanOut; room < keys; room *= kFanOut, ++levels_) first_leaf_ += room;
    words_ = first_leaf_ + (keys + kFanOut - 1) / kFanOut * kFanOut;
  }

  constexpr uint64_t words() const { return words_; }
  /// The place of a key in the array, by its index among the keys.
  constexpr uint64_t place_of(uint64_t index) const { return first_leaf_ + index; }

  /// The array. Its unused words are above every key.
  std::vector<Key> lay_out(std::span<const Key> keys) const {
    assert(place_of(keys.size()) <= words_);
    std::vector<Key> tree(words_, kUnused);
    std::ranges::copy(keys, &tree[first_leaf_]);
    for (uint64_t place = first_leaf_; place-- > 0;) {
      if (child_of(place) < words_) tree[place] = tree[child_of(place)];
    }
    return tree;
  }

  /// The index of the last key that is at most `key`, or else 0, where word(p) reads the array. No branch
  /// depends on a key.
  [[gnu::always_inline]] uint64_t last_at_most(Key key, auto word) const {
    assert(key < kUnused);
    uint64_t place = 0;
#pragma GCC unroll 3
    for (uint64_t level = 0, node = 0; level < levels_; ++level, node = child_of(place)) {
      place = node;
#pragma GCC unroll 8
      for (uint64_t i = 1; i < kFanOut; ++i) place += word(node + i) <= key ? 1U : 0U;
    }
    return place - first_leaf_;
  }

 private:
  static constexpr uint64_t kFanOut = 8;
  static constexpr Key kUnused = UINT64_MAX;

  static constexpr uint64_t child_of(uint64_t place) { return kFanOut * (place + 1); }

  uint64_t levels_ = 1, first_leaf_ = 0, words_ = 0;
};

}  // namespace fg

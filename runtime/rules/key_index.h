// The ranks of the reachable states in a table. tables/rules/content.h has the layout.
#pragma once

#include <optional>
#include <vector>

#include "runtime/rules/key_tree.h"
#include "runtime/table/table.h"

namespace fg {

/// A search goes through the directory to a page, through that page's samples to a run of 8 states, and then
/// adds up their gaps. The samples are not in the file: they are made from a page when it is first searched,
/// and cached. Threads may share one.
class KeyIndex {
 public:
  /// Reads the directory. The table must be of reachable states, and must outlive the index.
  explicit KeyIndex(const Table& table);
  KeyIndex(const KeyIndex&) = delete;
  KeyIndex& operator=(const KeyIndex&) = delete;

  /// Nothing if the state is not stored. The key must be in the box.
  std::optional<uint64_t> rank_of(Key key) const;

  /// The keys of a page, in order. Fails if they are not within the directory's bounds.
  std::vector<Key> keys_in(uint64_t page) const;

 private:
  void read_directory();
  template <class Visit>
  void walk(uint64_t page, Visit visit) const;
  std::string sample(uint64_t page) const;

  const Table& table_;
  const RulesContent& content_;
  // For each page, and then for the end of the last: its first key, and the offset of its gaps in the
  // content.
  std::vector<Key> first_keys_;
  std::vector<uint64_t> gap_offsets_;
  KeyTreeShape page_tree_;  // of the pages' first keys
  std::vector<Key> page_tree_words_;
  BlockCache samples_;
};

}  // namespace fg

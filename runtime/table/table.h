#pragma once

#include <memory>

#include "runtime/table/block_cache.h"
#include "runtime/table/mapping.h"
#include "tables/format.h"

namespace fg {

/// An open table: its bytes, and a cache of their decoded content. Threads may share one.
class Table {
 public:
  explicit Table(const std::string& path) : mapping_(path), image_(mapping_.bytes(), path), cache_(image_) {}

  /// A table in memory. The bytes must outlive it.
  Table(std::string_view bytes, std::string name) : image_(bytes, std::move(name)), cache_(image_) {}

  const TableImage& image() const { return image_; }
  const Header& header() const { return image_.header(); }
  const BlockCache& content() const { return cache_; }

  /// Fails unless this is a table of the game.
  void require(const Game& game) const;

  /// Fails for a query past the table's range, saying how to build a table with this `max`.
  [[noreturn]] void fail_too_small(std::string_view query, uint64_t max) const;

 private:
  Mapping mapping_;
  TableImage image_;
  BlockCache cache_;
};

}  // namespace fg

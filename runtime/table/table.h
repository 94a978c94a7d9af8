#pragma once

#include <memory>

#include "runtime/table/block_cache.h"
#include "tables/format.h"

namespace fg {

/// An open table: what it holds, and a cache of its decoded bytes. Threads may share one.
class Table {
 public:
  /// From the bytes of a file. It keeps their owner; with none, they must outlive it. The cache's size is a
  /// power of two, and by default suits the game.
  Table(std::string_view file, std::string name, std::shared_ptr<const void> owner = {},
        std::optional<uint64_t> cache_bytes = {});

  /// From decoded content, which needs no zstd.
  Table(Content content, std::string decoded, std::string name);

  const std::string& name() const { return name_; }
  const Content& content() const { return content_; }
  const BlockCache& bytes() const { return cache_; }
  /// Nothing for a table made from decoded content.
  const std::optional<TableImage>& image() const { return image_; }

 private:
  std::string name_;
  std::shared_ptr<const void> owner_;
  std::optional<TableImage> image_;
  Content content_;
  BlockCache cache_;
};

/// Maps the file.
std::shared_ptr<const Table> open_table(const std::string& path, std::optional<uint64_t> cache_bytes = {});

/// Whether a word that may be a table's file or a game is the file: a file of that name comes first, and a
/// word that is no game is a file if it looks like a path.
bool names_a_file(const std::string& word);

/// Fails unless it is a table of the game.
void require_game(const Table& table, const Game& game);

/// Fails for a query past a table that goes to `max` and proves no `repetition`, and advises a larger one.
[[noreturn]] void fail_too_small(const Table& table, std::string_view query, uint64_t max,
                                 std::string_view repetition, uint64_t advised_max);

}  // namespace fg

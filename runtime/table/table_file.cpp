// The part of a table that needs zstd and files. A web page links without it.
#include "os/mapping.h"
#include "runtime/table/table.h"

namespace fg {

Table::Table(std::string_view file, std::string name, std::shared_ptr<const void> owner, uint64_t cache_bytes)
    : name_(std::move(name)),
      owner_(std::move(owner)),
      image_(std::in_place, file, name_),
      content_(image_->header().content),
      cache_(
          content_bytes(content_), image_->header().block_shift,
          [this](uint64_t block) { return image_->decode(block); }, cache_bytes) {}

std::shared_ptr<const Table> open_table(const std::string& path) {
  const auto mapping = std::make_shared<const Mapping>(path);
  return std::make_shared<const Table>(mapping->bytes(), path, mapping);
}

}  // namespace fg

// What the parts of a checkpoint hold. Each type writes itself as a part's fields, and reads itself back.
#pragma once

#include "generator/heap/period/bookmark.h"
#include "generator/store/part.h"

namespace fg {

using FieldsSink = std::function<void(PartFields)>;

/// TwoFour's content for one number of piles. The blocks that lie within it are compressed. The bytes before
/// and after those share their blocks with the neighbouring parts, so they wait until the parts are joined.
struct PilesPart {
  std::string head = {};
  std::vector<std::string> frames = {};
  std::string tail = {};

  void write(const FieldsSink& sink) const { sink({head, {frames.begin(), frames.end()}, tail}); }
  static std::optional<PilesPart> read(const PartFields& fields);
};

/// A build's values from heap k * kHeaps on, in part k. The last part is saved again as it grows.
struct ValuesPart {
  static constexpr uint64_t kHeaps = uint64_t{1} << 18;
  std::vector<Grundy> values;

  void write(const FieldsSink& sink) const;
  static std::optional<ValuesPart> read(const PartFields& fields);
};

/// A search for a period. Reading fails if it is of a newer version.
struct BookmarkPart {
  Bookmark bookmark;
  std::shared_ptr<const void> storage = {};  // what the bookmark's spans refer to, if it was read

  void write(const FieldsSink& sink) const;
  static std::optional<BookmarkPart> read(const PartFields& fields);
};

}  // namespace fg

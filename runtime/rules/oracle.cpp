#include "runtime/rules/oracle.h"

#include <algorithm>
#include <cassert>

#include "base/error.h"

namespace fg {

RulesOracle::RulesOracle(const Table& table)
    : table_(table),
      content_(std::get<RulesContent>(table.content())),
      value_bytes_(content_.value_bytes()),
      value_mask_(UINT64_MAX >> (64 - 8 * value_bytes_)),
      index_(content_.layout == StateLayout::box ? nullptr : std::make_shared<const KeyIndex>(table)) {}

size_t RulesOracle::values(Coordinates coordinates, std::span<Value> into) const {
  const size_t width = content_.box.coordinates();
  assert(coordinates.size() == into.size() * width);
  if (content_.bytes() > table_.bytes().capacity()) return values_in_order(coordinates, into);
  for (size_t place = 0; place < into.size(); ++place) {
    const auto key = content_.box.key_of(coordinates.subspan(place * width, width));
    const auto rank = key ? rank_of(*key) : std::nullopt;
    if (!rank) return place;
    into[place] = value_at(*rank);
  }
  return into.size();
}

// The queries are sorted, and read first all their keys and then all their values, as a block of each may
// need the same slot of the cache.
size_t RulesOracle::values_in_order(Coordinates coordinates, std::span<Value> into) const {
  const size_t width = content_.box.coordinates();
  std::vector<std::pair<uint64_t, size_t>> queries;  // a key, and later its rank; and its place
  for (size_t place = 0; place < into.size(); ++place) {
    const auto key = content_.box.key_of(coordinates.subspan(place * width, width));
    if (!key) break;
    queries.emplace_back(*key, place);
  }
  std::sort(queries.begin(), queries.end());
  size_t answered = queries.size();
  for (auto& [number, place] : queries) {
    const auto rank = rank_of(number);
    if (!rank) answered = std::min(answered, place);
    number = rank.value_or(0);
  }
  for (const auto& [rank, place] : queries) {
    if (place < answered) into[place] = value_at(rank);
  }
  return answered;
}

void RulesOracle::for_each(const std::function<void(Key, Value)>& visit) const {
  for (uint64_t rank = 0; rank < content_.states;) {
    if (!index_) {
      visit(rank, value_at(rank));
      ++rank;
      continue;
    }
    for (const Key key : index_->keys_in(rank / kPageStates)) visit(key, value_at(rank++));
  }
}

void RulesOracle::fail_missing(Coordinates state) const {
  fail(Fault::bad_input, state_text(state), " is not in ", table_.name(), ": ",
       content_.box.key_of(state) ? "no opening reaches it" : content_.box.why_outside(state));
}

}  // namespace fg

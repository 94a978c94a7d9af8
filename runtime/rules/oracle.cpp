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
  size_t answered = into.size();
  const auto answer = [&](Key key, size_t place) {
    if (const auto rank = rank_of(key)) {
      into[place] = value_at(*rank);
    } else {
      answered = std::min(answered, place);
    }
  };
  // If the cache cannot hold the table, the queries are answered in order of their keys.
  const bool is_sorted_first = content_.bytes() > table_.bytes().capacity();
  std::vector<std::pair<Key, size_t>> queries;
  for (size_t place = 0; place < answered; ++place) {
    const auto key = content_.box.key_of(coordinates.subspan(place * width, width));
    if (!key) {
      answered = place;
    } else if (is_sorted_first) {
      queries.emplace_back(*key, place);
    } else {
      answer(*key, place);
    }
  }
  std::sort(queries.begin(), queries.end());
  for (const auto& [key, place] : queries) answer(key, place);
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

#include "runtime/games/heap_oracle.h"

#include <algorithm>

#include "base/error.h"

namespace fg {

uint64_t HeapOracle::fold(uint64_t heap) const {
  if (!header_.repetition) {
    // Past the largest table, only a period can help.
    const uint64_t further = std::clamp(2 * header_.max, kDefaultTableHeap, kLongestTableHeap);
    table_.fail_too_small(concat("length ", heap), heap <= kLongestTableHeap ? heap : further);
  }
  const auto [start, period] = *header_.repetition;
  return start + (heap - start) % period;
}

Grundy HeapOracle::grundy(const HeapPosition& position) const {
  Grundy total = 0;
  for (const auto& [length, copies] : position.lengths) {
    const Grundy value = grundy(length.whole());  // even for a pair, which must be in range too
    if (copies.count % 2 != 0) total ^= value;
  }
  return total;
}

// The smaller part of a split. Where both parts are past the preperiod, the xor repeats with the period, so
// one period of those and the parts below the preperiod are all there is to try, however large the total.
// Even splits come first: they end a game in few cuts of any one log, which keeps its decimals short.
std::optional<uint64_t> HeapOracle::find_split(uint64_t total, std::optional<Grundy> target) const {
  const auto [start, period] = header_.repetition.value_or(Repetition{total, 0});
  uint64_t part = total / 2;
  for (uint64_t tried = 1; part > 0; ++tried) {
    if (!target || (grundy(part) ^ grundy(total - part)) == *target) return part;
    part = tried == period ? std::min(part - 1, start) : part - 1;
  }
  return std::nullopt;
}

std::optional<HeapMove> HeapOracle::find_move(const HeapPosition::Entry& heap,
                                              std::optional<Grundy> target) const {
  const Length& length = heap.first;
  const uint64_t number = heap.second.first;
  for (uint64_t take = 0, most = std::min(rules().most_taken(), length.whole()); take <= most; ++take) {
    const uint64_t rest = length.whole() - take;
    if (rules().may_leave(take, rest == 0 ? 0 : 1) && (!target || grundy(rest) == *target)) {
      return HeapMove{number, length, take, std::vector(rest == 0 ? 0 : 1, Length(rest))};
    }
    const auto part = rules().may_leave(take, 2) ? find_split(rest, target) : std::nullopt;
    if (!part) continue;
    if (!real_lengths_) return HeapMove{number, length, take, {Length(*part), Length(rest - *part)}};
    const Length piece = first_piece(length, *part, rest - *part);
    return HeapMove{number, length, 0, {piece, length - piece}};
  }
  return std::nullopt;
}

std::optional<HeapMove> HeapOracle::winning_move(const HeapPosition::Entry& heap, Grundy total) const {
  if (total == 0) return std::nullopt;
  return find_move(heap, grundy(heap.first.whole()) ^ total);
}

std::optional<HeapMove> HeapOracle::best_move(const HeapPosition& position) const {
  const Grundy total = grundy(position);
  for (const HeapPosition::Entry* heap : position.in_order()) {
    if (auto move = total != 0 ? winning_move(*heap, total) : find_move(*heap, std::nullopt)) return move;
  }
  if (total != 0) table_.image().fail_damaged("its values promise a winning move where there is none");
  return std::nullopt;
}

}  // namespace fg

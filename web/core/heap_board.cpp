#include "base/error.h"
#include "web/core/boards.h"

namespace fg {
namespace {

constexpr size_t kMaxDrawnHeaps = 30;

uint64_t count_heaps(std::span<const Heaps> runs) {
  uint64_t count = 0;
  for (const Heaps& run : runs) count += run.count;
  return count;
}

std::vector<Heaps> each_heap(std::span<const Heaps> runs) {
  std::vector<Heaps> heaps;
  for (const Heaps& run : runs) {
    for (uint64_t copy = 0; copy < run.count; ++copy) heaps.push_back({run.length, run.first + copy, 1});
  }
  return heaps;
}

// As many lengths as can be drawn, each with all its copies, wherever they stand.
std::vector<Heaps> first_lengths(std::span<const Heaps> runs) {
  std::vector<Heaps> heaps;
  for (const Heaps& run : runs) {
    if (const auto same = std::ranges::find(heaps, run.length, &Heaps::length); same != heaps.end()) {
      same->count += run.count;
    } else if (heaps.size() < kMaxDrawnHeaps) {
      heaps.push_back(run);
    }
  }
  return heaps;
}

// Along each unit of a log with fraction f, a cut from 0 to f keeps the sum of the integer parts, and any
// other loses 1 from it. Returns a fraction in the narrower of those two ranges, which a pointer needs help
// to hit.
Length narrow_cut(const Length& log) {
  const bool has_room = Length::kOne - log.fraction() > 1;  // for a cut in the second range
  return log.fraction() > Length::kOne / 2 && has_room ? first_piece(log, 0, log.integer_part() - 1)
                                                       : Length(0);
}

struct ListedMoves {
  std::vector<RatedHeapMove> moves;
  bool has_more = false;
};

// A winning move is never left out, however many moves the heap has.
ListedMoves list_moves(const HeapBoard& board, const Heaps& heaps, uint64_t listed) {
  const HeapOracle& oracle = *board.oracle;
  const uint64_t size = heaps.length.integer_part();
  ListedMoves listing;
  auto option = oracle.rules().next_option(size);
  try {
    for (; option && listing.moves.size() < listed; option = oracle.rules().next_option(size, option)) {
      const HeapMove move = move_for(oracle.lengths(), heaps.first, heaps.length, *option);
      listing.moves.push_back(rate(oracle, move, board.total));
    }
    listing.has_more = option.has_value();
    const auto wins = [](const RatedHeapMove& move) { return move.total == 0; };
    if (listed == 0 || !listing.has_more || std::ranges::any_of(listing.moves, wins)) return listing;
    if (const auto move = winning_move(oracle, heaps, board.total)) listing.moves.push_back(*move);
  } catch (const Error& error) {
    // A log's further cuts may need more decimal places than a length has. The board is still worth drawing.
    if (!error.blames_query()) throw;
  }
  return listing;
}

void fill_move(JsonObject& json, const RatedHeapMove& rated, Lengths lengths) {
  json.add("text", rated.move.text())
      .add("description", describe(rated.move, lengths))
      .add("pieces", rated.move.piece_texts())
      .add("take", concat(rated.move.take))
      .add("outcome", outcome_word(rated.outcome()))
      .add("value", concat(rated.total));
}

}  // namespace

void add_heaps(JsonObject& json, const HeapBoard& board, uint64_t listed) {
  const HeapOracle& oracle = *board.oracle;
  std::vector<Heaps> live;
  std::vector<Heaps> dead;  // with no move, and so with the value 0
  for (const Heaps& run : board.heaps.runs()) {
    (oracle.rules().next_option(run.length.integer_part()) ? live : dead).push_back(run);
  }
  const bool by_counts = count_heaps(live) > kMaxDrawnHeaps;
  const std::vector<Heaps> drawn = by_counts ? first_lengths(live) : each_heap(live);
  const std::vector<Heaps> named_dead = first_lengths(dead);

  const auto fill_heap = [&](JsonObject& object, const Heaps& heaps) {
    const ListedMoves listing = list_moves(board, heaps, listed);
    object.add("number", concat(heaps.first))
        .add("count", concat(heaps.count))
        .add("length", heaps.length.text())
        .add("grundy", oracle.grundy(heaps.length.integer_part()))
        .add("xor", total_of(oracle, {&heaps, 1}))
        .add("narrowCut", narrow_cut(heaps.length).text())
        .add("hasMore", listing.has_more)
        .add_each("moves", listing.moves, [&](JsonObject& each, const RatedHeapMove& move) {
          fill_move(each, move, oracle.lengths());
        });
  };
  json.add("kind", oracle.lengths() == Lengths::real ? "logs" : "heaps")
      .add("byCounts", by_counts)
      .add("xor", board.total)
      .add("hidden", concat(count_heaps(live) - count_heaps(drawn)))
      .add("hiddenXor", board.total ^ total_of(oracle, drawn))
      .add_each("heaps", drawn, fill_heap)
      .add("hiddenDead", concat(count_heaps(dead) - count_heaps(named_dead)))
      .add_each("dead", named_dead, [](JsonObject& object, const Heaps& heaps) {
        object.add("length", heaps.length.text()).add("count", concat(heaps.count));
      });
}

}  // namespace fg

#include "base/error.h"
#include "web/core/boards.h"

namespace fg {
namespace {

constexpr size_t kMaxDrawnHeaps = 30;

std::vector<Heaps> each_heap(const HeapPosition& position) {
  std::vector<Heaps> heaps;
  for (uint64_t heap = 1; heap <= position.size(); ++heap) heaps.push_back({position.length(heap), heap, 1});
  return heaps;
}

// As many lengths as can be drawn, each with all its copies, wherever they stand.
std::vector<Heaps> first_lengths(const HeapPosition& position) {
  std::vector<Heaps> heaps;
  for (const Heaps& run : position.runs()) {
    if (const auto same = std::ranges::find(heaps, run.length, &Heaps::length); same != heaps.end()) {
      same->count += run.count;
    } else if (heaps.size() < kMaxDrawnHeaps) {
      heaps.push_back(run);
    }
  }
  return heaps;
}

struct ListedMoves {
  std::vector<RatedHeapMove> moves;
  bool has_more = false;
};

// A winning move is never left out, however many moves the heap has.
ListedMoves list_moves(const HeapBoard& board, const Heaps& heaps, uint64_t listed) {
  const HeapOracle& oracle = *board.oracle;
  const uint64_t size = heaps.length.whole();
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
  const bool by_counts = board.heaps.size() > kMaxDrawnHeaps;
  const std::vector<Heaps> drawn = by_counts ? first_lengths(board.heaps) : each_heap(board.heaps);
  uint64_t hidden = board.heaps.size();
  for (const Heaps& heaps : drawn) hidden -= heaps.count;

  const auto fill_heap = [&](JsonObject& object, const Heaps& heaps) {
    const ListedMoves listing = list_moves(board, heaps, listed);
    object.add("number", concat(heaps.first))
        .add("count", concat(heaps.count))
        .add("length", heaps.length.text())
        .add("grundy", oracle.grundy(heaps.length.whole()))
        .add("xor", total_of(oracle, {&heaps, 1}))
        .add("hasMore", listing.has_more)
        .add_each("moves", listing.moves, [&](JsonObject& each, const RatedHeapMove& move) {
          fill_move(each, move, oracle.lengths());
        });
  };
  json.add("kind", oracle.lengths() == Lengths::real ? "logs" : "heaps")
      .add("byCounts", by_counts)
      .add("xor", board.total)
      .add("hidden", concat(hidden))
      .add("hiddenXor", board.total ^ total_of(oracle, drawn))
      .add_each("heaps", drawn, fill_heap);
}

}  // namespace fg

// foregone.h, on top of the oracles that the command line uses.
#include <algorithm>
#include <bit>

#include "runtime/game/open_game.h"
#include "runtime/heap/analysis.h"
#include "runtime/input/positions.h"
#include "runtime/table/search.h"

#pragma GCC visibility push(default)
#include <foregone/foregone.h>
#pragma GCC visibility pop

namespace fg {
namespace {

template <class Pointee>
Pointee* required(Pointee* pointer) {
  if (pointer == nullptr) fail(Fault::bad_input, "an argument is NULL");
  return pointer;
}

// A foregone_table* points to an OpenGame.
template <class Wanted>
const Wanted& oracle_of(const foregone_table* table) {
  const auto* oracle = std::get_if<Wanted>(&reinterpret_cast<const OpenGame*>(required(table))->oracle);
  if (oracle == nullptr) fail(Fault::bad_input, "this query is for another game than the table's");
  return *oracle;
}

template <size_t kSize>
void copy_text(std::string_view text, char (&into)[kSize]) {
  into[text.copy(into, kSize - 1)] = '\0';
}

foregone_status status_of(Fault fault) {
  switch (fault) {
    case Fault::bad_input:
    case Fault::usage: return FOREGONE_BAD_QUERY;
    case Fault::out_of_range: return FOREGONE_OUT_OF_RANGE;
    case Fault::missing_table: return FOREGONE_MISSING_TABLE;
    case Fault::damaged_table: return FOREGONE_DAMAGED_TABLE;
    default: return FOREGONE_SYSTEM_ERROR;
  }
}

foregone_status report(foregone_status status, std::string_view message, foregone_error* error) {
  if (error != nullptr) copy_text(message, error->message);
  return status;
}

// No exception crosses the interface.
template <class Body>
foregone_status guarded(foregone_error* error, Body body) noexcept {
  try {
    return body();
  } catch (const Error& failure) {
    return report(status_of(failure.fault()), failure.what(), error);
  } catch (const std::exception& failure) {
    return report(FOREGONE_SYSTEM_ERROR, failure.what(), error);
  }
}

template <class Query, class Answer, class Probe>
foregone_status probe_all(const Query* queries, size_t count, Answer* answers, Probe probe) {
  size_t at = 0;
  try {
    for (; at < count; ++at) required(answers)[at] = probe(required(queries)[at]);
  } catch (const Error& failure) {
    fail(failure.fault(), "at index ", at, ": ", failure.what());
  }
  return FOREGONE_OK;
}

[[gnu::always_inline]] inline State checked_state(const foregone_piles& piles) {
  const auto [zeros, ones, threes, fours, mine, theirs] = piles;
  const auto count = [](uint64_t number) { return static_cast<int64_t>(number); };
  const State state{count(zeros), count(ones), count(threes), count(fours), count(mine), count(theirs)};
  const bool can_be_summed = (zeros | ones | threes | fours | mine | theirs) >> 56 == 0;
  if (!can_be_summed || state.piles() > kMostPiles) fail(Fault::bad_input, "there are more than 10^15 piles");
  require_balanced(state);
  return state;
}

uint64_t checked_heap(uint64_t heap) {
  if (heap > kLongestHeap) fail(Fault::bad_input, "a length is at most 10^18");
  return heap;
}

template <class Open>
foregone_status open_with(const char* game, foregone_table** table, foregone_error* error, Open open) {
  return guarded(error, [&] {
    *required(table) = nullptr;
    const Game known = parse_game(required(game));
    *table = reinterpret_cast<foregone_table*>(new OpenGame(open_game(known, open(known))));
    return FOREGONE_OK;
  });
}

}  // namespace
}  // namespace fg

using namespace fg;

foregone_status foregone_open(const char* game, const char* path, foregone_table** table,
                              foregone_error* error) {
  return open_with(game, table, error, [path](const Game& known) {
    return path != nullptr ? open_table(path) : find_table(known, library_search(built_in_tables()));
  });
}

foregone_status foregone_open_memory(const char* game, const void* bytes, size_t size, foregone_table** table,
                                     foregone_error* error) {
  return open_with(game, table, error, [bytes, size](const Game&) {
    const std::string_view image(static_cast<const char*>(size != 0 ? required(bytes) : bytes), size);
    return std::make_shared<const Table>(image, "the table in memory");
  });
}

void foregone_close(foregone_table* table) { delete reinterpret_cast<OpenGame*>(table); }

foregone_status foregone_margin(const foregone_table* table, const foregone_piles* piles, int64_t* margin,
                                foregone_error* error) {
  return guarded(error, [=] {
    *required(margin) = oracle_of<TwoFourOracle>(table).margin(checked_state(*required(piles)));
    return FOREGONE_OK;
  });
}

foregone_status foregone_margins(const foregone_table* table, const foregone_piles* piles, size_t count,
                                 int64_t* margins, foregone_error* error) {
  return guarded(error, [=] {
    const TwoFourOracle& oracle = oracle_of<TwoFourOracle>(table);
    return probe_all(piles, count, margins,
                     [&](const auto& each) { return oracle.margin(checked_state(each)); });
  });
}

foregone_status foregone_best_pile_move(const foregone_table* table, const foregone_piles* piles,
                                        foregone_pile_move* move, foregone_error* error) {
  return guarded(error, [=] {
    const State state = checked_state(*required(piles));
    const std::vector<RatedKind> moves = oracle_of<TwoFourOracle>(table).moves(state);
    if (moves.empty()) return report(FOREGONE_NO_MOVE, "the game is over", error);
    const auto [from, to] = moves[0].kind;
    *required(move) = {balls(from), balls(to), from == Pile::mine || to == Pile::mine ? 1 : 0,
                       moves[0].margin, std::bit_cast<foregone_piles>(successor(state, moves[0].kind))};
    return FOREGONE_OK;
  });
}

foregone_status foregone_grundy(const foregone_table* table, uint64_t heap, uint32_t* value,
                                foregone_error* error) {
  return guarded(error, [=] {
    *required(value) = oracle_of<HeapOracle>(table).grundy(checked_heap(heap));
    return FOREGONE_OK;
  });
}

foregone_status foregone_grundies(const foregone_table* table, const uint64_t* heaps, size_t count,
                                  uint32_t* values, foregone_error* error) {
  return guarded(error, [=] {
    const HeapOracle& oracle = oracle_of<HeapOracle>(table);
    return probe_all(heaps, count, values,
                     [&](uint64_t heap) { return uint32_t{oracle.grundy(checked_heap(heap))}; });
  });
}

foregone_status foregone_best_heap_move(const foregone_table* table, const char* position,
                                        foregone_heap_move* move, foregone_error* error) {
  return guarded(error, [=] {
    const HeapOracle& oracle = oracle_of<HeapOracle>(table);
    const std::vector<Heaps> heaps = read_line(
        required(position), [&](Lexer& lexer) { return read_distinct_heaps(lexer, oracle.lengths()); });
    const auto best = best_move(oracle, heaps, total_of(oracle, heaps));
    if (!best) return report(FOREGONE_NO_MOVE, "the game is over", error);
    const std::vector<Length> pieces = best->move.pieces();
    *required(move) = {best->move.heap, best->total == 0 ? 1 : 0, static_cast<int>(pieces.size()), {}};
    if (!pieces.empty()) copy_text(pieces[0].text(), move->pieces[0]);
    if (pieces.size() == 2) copy_text(pieces[1].text(), move->pieces[1]);
    return FOREGONE_OK;
  });
}

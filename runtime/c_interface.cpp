// foregone.h, on top of the oracles that the command line uses.
#include <dlfcn.h>

#include <algorithm>

#include "base/error.h"
#include "runtime/games/heap_oracle.h"
#include "runtime/games/twofour_oracle.h"
#include "runtime/input/positions.h"
#include "runtime/table/search.h"

#pragma GCC visibility push(default)
#include <foregone/foregone.h>
#pragma GCC visibility pop

namespace fg {
namespace {

// What a foregone_table* points to.
struct OpenTable {
  template <class... Origin>
  explicit OpenTable(const Game& game, const Origin&... origin) : table(origin...) {
    table.require(game);
    game.is_twofour() ? void(twofour.emplace(table)) : void(heaps.emplace(table, game.has_real_lengths()));
  }

  Table table;
  std::optional<TwoFourOracle> twofour;
  std::optional<HeapOracle> heaps;
};

template <class Pointee>
Pointee* required(Pointee* pointer) {
  if (pointer == nullptr) fail(Fault::bad_input, "an argument is NULL");
  return pointer;
}

const OpenTable& opened(const foregone_table* table) {
  return *reinterpret_cast<const OpenTable*>(required(table));
}

template <class Oracle>
const Oracle& present(const std::optional<Oracle>& oracle) {
  if (!oracle) fail(Fault::bad_input, "this query is for another game than the table's");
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

// The program that embeds the library may be anywhere, so the search goes on from the library's own file,
// which is in lib or in a folder of lib.
std::string find_from_library(const Game& game) {
  std::vector<std::string> folders = table_folders();
  Dl_info library{};
  if (::dladdr(reinterpret_cast<void*>(&find_from_library), &library) != 0) {
    for (const int levels : {2, 3}) {
      const std::string folder = share_folder(library.dli_fname, levels);
      if (!folder.empty() && std::ranges::count(folders, folder) == 0) folders.push_back(folder);
    }
  }
  return find_table(game, folders);
}

template <class Open>
foregone_status open_table(const char* game, foregone_table** table, foregone_error* error, Open open) {
  return guarded(error, [&] {
    *required(table) = nullptr;
    *table = reinterpret_cast<foregone_table*>(open(parse_game(required(game))));
    return FOREGONE_OK;
  });
}

}  // namespace
}  // namespace fg

using namespace fg;

foregone_status foregone_open(const char* game, const char* path, foregone_table** table,
                              foregone_error* error) {
  return open_table(game, table, error, [path](const Game& known) {
    return new OpenTable(known, path != nullptr ? std::string(path) : find_from_library(known));
  });
}

foregone_status foregone_open_memory(const char* game, const void* bytes, size_t size, foregone_table** table,
                                     foregone_error* error) {
  return open_table(game, table, error, [bytes, size](const Game& known) {
    const std::string_view image(static_cast<const char*>(size != 0 ? required(bytes) : bytes), size);
    return new OpenTable(known, image, "the table in memory");
  });
}

void foregone_close(foregone_table* table) { delete reinterpret_cast<OpenTable*>(table); }

foregone_status foregone_margin(const foregone_table* table, const foregone_piles* piles, int64_t* margin,
                                foregone_error* error) {
  return guarded(error, [=] {
    *required(margin) = present(opened(table).twofour).margin(checked_state(*required(piles)));
    return FOREGONE_OK;
  });
}

foregone_status foregone_margins(const foregone_table* table, const foregone_piles* piles, size_t count,
                                 int64_t* margins, foregone_error* error) {
  return guarded(error, [=] {
    const TwoFourOracle& oracle = present(opened(table).twofour);
    return probe_all(piles, count, margins,
                     [&](const auto& each) { return oracle.margin(checked_state(each)); });
  });
}

foregone_status foregone_best_pile_move(const foregone_table* table, const foregone_piles* piles,
                                        foregone_pile_move* move, foregone_error* error) {
  return guarded(error, [=] {
    const State state = checked_state(*required(piles));
    const std::vector<RatedMove> moves = present(opened(table).twofour).moves(state);
    if (moves.empty()) return report(FOREGONE_NO_MOVE, "the game is over", error);
    const auto [from, to] = moves[0].move;
    *required(move) = {balls(from), balls(to), from == Pile::mine || to == Pile::mine ? 1 : 0,
                       moves[0].margin, std::bit_cast<foregone_piles>(successor(state, moves[0].move))};
    return FOREGONE_OK;
  });
}

foregone_status foregone_grundy(const foregone_table* table, uint64_t heap, uint32_t* value,
                                foregone_error* error) {
  return guarded(error, [=] {
    *required(value) = present(opened(table).heaps).grundy(checked_heap(heap));
    return FOREGONE_OK;
  });
}

foregone_status foregone_grundies(const foregone_table* table, const uint64_t* heaps, size_t count,
                                  uint32_t* values, foregone_error* error) {
  return guarded(error, [=] {
    const HeapOracle& oracle = present(opened(table).heaps);
    return probe_all(heaps, count, values,
                     [&](uint64_t heap) { return uint32_t{oracle.grundy(checked_heap(heap))}; });
  });
}

foregone_status foregone_best_heap_move(const foregone_table* table, const char* position,
                                        foregone_heap_move* move, foregone_error* error) {
  return guarded(error, [=] {
    const HeapOracle& oracle = present(opened(table).heaps);
    Source source(required(position), "position");
    Lexer lexer(source);
    const HeapPosition heaps = read_heap_position(lexer, oracle.has_real_lengths());
    if (lexer.find_word()) fail(Fault::bad_input, "a position is one line");
    const auto best = oracle.best_move(heaps);
    if (!best) return report(FOREGONE_NO_MOVE, "the game is over", error);
    *required(move) = {
        best->heap, oracle.grundy(heaps) != 0 ? 1 : 0, static_cast<int>(best->pieces.size()), {}};
    if (!best->pieces.empty()) copy_text(best->pieces[0].text(), move->pieces[0]);
    if (best->pieces.size() == 2) copy_text(best->pieces[1].text(), move->pieces[1]);
    return FOREGONE_OK;
  });
}

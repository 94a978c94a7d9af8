// With r the residual, r(state) = max over moves of gain - r(successor), where the gain is what the move adds
// to the mover's lead. The successor's `theirs` is the state's `mine` plus a constant, so if rows are stored
// by `theirs`, a row indexed by `mine` is the max of eight shifted loads. Storing it reverses it.
//
// There are no bounds to check. A move that breaks a two which its owner lacks reads one place past an end of
// the row, where a guard value makes that move the worst; a move that no state of the row has reads a row of
// guards. Rows are laid out downwards in memory, so the spare lanes of a store fall on rows not yet solved.
#include "generator/twofour/row_solver.h"

#include <cassert>
#include <cstring>
#include <utility>

namespace fg {
namespace {

constexpr size_t kKinds = kMoveKinds.size();  // gcc 11 unrolls no loop whose condition has a call

constexpr int8_t kGuard = 100;
constexpr size_t kSlack = 64;
static_assert(kSlack > sizeof(Avx2::Bytes), "the spare lanes of a load or a store stay inside the layer");

// What each kind of move adds to the counts.
constexpr auto kChanges = [] {
  std::array<State, kMoveKinds.size()> changes;
  std::ranges::transform(kMoveKinds, changes.begin(), [](MoveKind move) { return moved({}, move); });
  return changes;
}();

static_assert(std::ranges::all_of(kChanges,
                                  [](const State& change) {
                                    return kGuard + change.lead() <= INT8_MAX &&
                                           kGuard - change.lead() <= INT8_MAX;
                                  }),
              "a move to a guard does not wrap round to a good result");

size_t layer_bytes(int64_t piles) {
  uint64_t largest = 0;
  for (int64_t deficit = 0; deficit <= piles; ++deficit) {
    largest = std::max(largest, states_in_layer(piles, deficit) + rows_in_layer(piles, deficit));
  }
  return largest + 2 * kSlack;
}

template <class Vector, size_t... kLanes>
FG_KERNEL inline void store_reversed(const Vector& vector, int8_t* into,
                                     std::index_sequence<kLanes...> /*lanes*/) {
#if __has_builtin(__builtin_shufflevector)
  const Vector reversed = __builtin_shufflevector(vector, vector, sizeof vector - 1 - kLanes...);
#else
  const Vector reversed = __builtin_shuffle(vector, Vector{sizeof vector - 1 - kLanes...});
#endif
  std::memcpy(into, &reversed, sizeof reversed);
}

using Successors = std::array<const int8_t*, kMoveKinds.size()>;

template <class Vectors>
FG_KERNEL inline void solve_row(const Successors& successors, int64_t twos, int8_t* start) {
  using Bytes = typename Vectors::Bytes;
  using Residuals = typename Vectors::SignedBytes;
  constexpr auto kLanes = static_cast<int64_t>(sizeof(Residuals));
  for (int64_t mine = 0; mine <= twos; mine += kLanes) {
    Residuals best = Residuals{} - kGuard;
#pragma GCC unroll 8
    for (size_t kind = 0; kind < kKinds; ++kind) {
      Bytes next;  // unsigned, as the spare lanes may overflow
      std::memcpy(&next, successors[kind] + mine, sizeof next);
      const auto result = reinterpret_cast<Residuals>(static_cast<uint8_t>(kChanges[kind].lead()) - next);
      best = result > best ? result : best;
    }
    store_reversed(best, start + twos - mine - (kLanes - 1), std::make_index_sequence<kLanes>());
  }
}

}  // namespace

RowSolver::RowSolver(int64_t piles, Isa isa)
    : piles_(piles),
      side_(piles / 2 + 2),
      isa_(isa),
      illegal_(static_cast<size_t>(piles) + kSlack, kGuard),
      starts_(static_cast<size_t>(2 * side_ * side_), &illegal_[1]) {
  for (auto& layer : layers_) layer.resize(layer_bytes(piles));
}

uint64_t RowSolver::bytes_needed(int64_t piles) {
  return 2 * layer_bytes(piles) + static_cast<uint64_t>(piles * piles) * sizeof(void*);
}

void RowSolver::solve_layer(int64_t deficit) {
  assert(deficit == next_deficit_ && deficit <= piles_);
  ++next_deficit_;
  with_vectors(isa_, [this, deficit]<class Vectors>(Vectors) FG_KERNEL {
    // Locals, since a store of bytes could change any member, for all that the compiler knows.
    const int8_t** starts = starts_.data();
    const int8_t* illegal = &illegal_[1];
    const int64_t side = side_;
    const int64_t corner = slot_of({.ones = deficit});
    const int64_t corner_before = slot_of({.ones = deficit - 1});
    std::vector<int8_t>& layer = layers_[static_cast<size_t>(deficit & 1)];
    int8_t* guard = &layer[layer.size() - kSlack];
    *guard = kGuard;

    for_each_row(piles_, deficit, [&](const State& row) FG_KERNEL {
      const int64_t twos = row.twos();
      const int64_t place = row.zeros * side + row.fours;
      Successors successors{};
#pragma GCC unroll 8
      for (size_t kind = 0; kind < kKinds; ++kind) {
        const State& change = kChanges[kind];
        const int64_t slot =
            (change.deficit() == 0 ? corner : corner_before) + place + change.zeros * side + change.fours;
        successors[kind] = twos == 0 && change.twos() < 0 ? illegal : starts[slot] + change.mine;
      }
      int8_t* start = guard - twos - 1;
      if (deficit == 0) {
        std::fill(start, guard, 0);
      } else {
        solve_row<Vectors>(successors, twos, start);
      }
      starts[corner + place] = start;
      guard = start - 1;
      *guard = kGuard;
    });
  });
}

}  // namespace fg

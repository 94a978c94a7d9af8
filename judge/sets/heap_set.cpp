#include <algorithm>
#include <set>
#include <utility>

#include "judge/sets/exposing.h"
#include "judge/sets/random.h"
#include "judge/sets/test_set.h"
#include "runtime/contest/limits.h"

namespace fg {
namespace {

constexpr uint64_t kMaxGames = kContestLimits.heap_games.most;
constexpr uint64_t kMaxHeaps = kContestLimits.lengths.most;
constexpr uint64_t kMaxTotal = kContestLimits.total_length;
constexpr uint64_t kGamesOfEachCount = 60;
// A shape may have no win for one of the players, as when every value is 0.
constexpr int kMaxDraws = 500;

struct Shape {
  uint64_t heaps;
  bool fills_total = false;
  bool repeats = false;
};

class HeapSet {
 public:
  explicit HeapSet(const HeapOracle& oracle) : oracle_(oracle), longest_(longest_legal_heap(oracle)) {}

  TestSet make() && {
    add("smallest", {{1}});
    Batch alone;
    for (uint64_t length = 1; length <= longest_; ++length) alone.push_back({length});
    add("each-length", alone);
    for (uint64_t heaps = 2; heaps <= kMaxHeaps; ++heaps) {
      add(concat("count-", heaps), fair_games({.heaps = heaps}, kGamesOfEachCount));
    }
    add("repeats", repeating_games());
    add("every-limit", fair_games({.heaps = kMaxHeaps, .fills_total = true}, kMaxGames));
    add("most-bytes", Batch(kMaxGames, widest_game()));

    Batch values = exposing_games(oracle_);
    even_out(values);
    values = random_.shuffled(values);
    for (size_t first = 0; first < values.size(); first += kMaxGames) {
      add(concat("values-", first / kMaxGames + 1), part_of(values, first, kMaxGames));
    }
    return std::move(files_);
  }

 private:
  void add(std::string name, Batch games) {
    for (ContestGame& game : games) game = random_.shuffled(game);
    files_.push_back({std::move(name), random_.shuffled(std::move(games))});
  }

  bool bob_wins(const ContestGame& game) const {
    Grundy total = 0;
    for (const uint64_t length : game) total ^= oracle_.grundy(length);
    return total == 0;
  }

  // The lengths are the gaps between distinct marks on a line of the total length.
  ContestGame any_game(Shape shape) {
    std::set<uint64_t> marks;
    if (shape.fills_total) marks.insert(kMaxTotal);
    while (marks.size() < shape.heaps) marks.insert(random_.between(1, kMaxTotal));
    ContestGame game;
    for (uint64_t last = 0; const uint64_t mark : marks) {
      game.push_back(std::min(mark - std::exchange(last, mark), longest_));
    }
    if (shape.repeats) {
      const auto copies = static_cast<ptrdiff_t>(random_.between(2, shape.heaps));
      const uint64_t shortest = *std::min_element(game.begin(), game.begin() + copies);
      std::fill_n(game.begin(), copies, shortest);
    }
    return game;
  }

  ContestGame game_won_by(bool bob, Shape shape) {
    ContestGame game = any_game(shape);
    for (int draws = 1; draws < kMaxDraws && bob_wins(game) != bob; ++draws) game = any_game(shape);
    return game;
  }

  Batch fair_games(Shape shape, uint64_t count) {
    Batch games;
    while (games.size() < count) games.push_back(game_won_by(games.size() % 2 == 0, shape));
    return games;
  }

  Batch repeating_games() {
    Batch games;
    for (uint64_t heaps = 2; heaps <= kMaxHeaps; ++heaps) {
      games.emplace_back(heaps, 1);
      games.emplace_back(heaps, std::min(kMaxTotal / heaps, longest_));
      const Batch more = fair_games({.heaps = heaps, .repeats = true}, kGamesOfEachCount / 2);
      games.insert(games.end(), more.begin(), more.end());
    }
    return games;
  }

  // The most digits: each goes to the shortest heap, where it costs the least length.
  ContestGame widest_game() const {
    constexpr uint64_t kBase = 10;
    for (ContestGame game(kMaxHeaps, 1);;) {
      uint64_t& shortest = *std::ranges::min_element(game);
      if (shortest * kBase > longest_ || total_length(game) + shortest * (kBase - 1) > kMaxTotal) {
        return game;
      }
      shortest *= kBase;
    }
  }

  // Adds wins for whoever has fewer, in these games and the files so far.
  void even_out(Batch& games) {
    int64_t bobs_lead = 0;
    const auto count = [&](const Batch& batch) {
      for (const ContestGame& game : batch) bobs_lead += bob_wins(game) ? 1 : -1;
    };
    count(games);
    for (const TestFile& file : files_) count(file.games);
    for (int64_t missing = std::abs(bobs_lead); missing > 0; --missing) {
      ContestGame game = game_won_by(bobs_lead < 0, {.heaps = random_.between(2, kMaxHeaps)});
      if (bob_wins(game) != (bobs_lead < 0) && missing == std::abs(bobs_lead)) return;  // there may be none
      games.push_back(std::move(game));
    }
  }

  const HeapOracle& oracle_;
  uint64_t longest_;
  FixedRandom random_;
  TestSet files_;
};

}  // namespace

TestSet heap_test_set(const HeapOracle& oracle) {
  // The smallest file then fails, with the oracle's own advice.
  if (oracle.longest_heap() == 0) return {{"smallest", {{1}}}};
  return HeapSet(oracle).make();
}

}  // namespace fg

#include "judge/sets/batch.h"

#include <algorithm>
#include <cassert>
#include <map>

namespace fg {

std::string input_of(const Problem& problem, const Batch& batch) {
  assert(!batch.empty() && batch.size() <= problem.limits.games);
  const Contest contest = contest_of(problem.game.game);
  return written_by([&](Output& out) {
    write_header(contest, batch.front(), batch.size(), out);
    for (const ContestGame& each : batch) {
      assert(problem.allows(each) && (contest == Contest::heaps || each.size() == batch.front().size()));
      write_game(contest, each, out);
    }
  });
}

std::string answers_to(const Problem& problem, const Batch& batch) {
  std::string answers;
  for (const ContestGame& each : batch) answers += problem.answer(each) + '\n';
  return answers;
}

Batch part_of(const Batch& batch, size_t first, size_t count) {
  const auto part = std::span(batch).subspan(first, std::min(count, batch.size() - first));
  return {part.begin(), part.end()};
}

std::vector<Batch> in_files(const Problem& problem, Batch games, size_t max_files) {
  const size_t room = max_files * problem.limits.games;
  if (games.size() > room) {
    std::map<Winner, size_t> wins;
    std::multimap<size_t, ContestGame> by_rank;  // among the games with the same winner
    for (ContestGame& game : games) {
      const size_t rank = wins[problem.winner(game)]++;
      by_rank.emplace(rank, std::move(game));
    }
    games.clear();
    for (auto next = by_rank.begin(); games.size() < room; ++next) games.push_back(std::move(next->second));
  }
  std::vector<Batch> files;
  for (size_t first = 0; first < games.size(); first += problem.limits.games) {
    files.push_back(part_of(games, first, problem.limits.games));
  }
  return files;
}

Grundy xor_of_values(const HeapOracle& oracle, std::span<const uint64_t> lengths) {
  Grundy total = 0;
  for (const uint64_t length : lengths) total ^= oracle.grundy(length);
  return total;
}

}  // namespace fg

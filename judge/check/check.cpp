#include "judge/check/check.h"

#include <algorithm>

#include "judge/sets/test_set.h"

namespace fg {
namespace {

using Seconds = std::chrono::duration<double>;

// Shrinking gets ten seconds, or time for five runs that hang, if that is more.
constexpr Seconds kLeastShrinkingTime{10};
constexpr int kLeastShrinkingRuns = 5;

// The shrunk input is run again at least once, and then for as long as these allow.
constexpr int kMostRuns = 20;
constexpr Seconds kRepeatingTime{1};

class Stopwatch {
 public:
  Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

void repeat(const OpenGame& game, const Solution& solution, Failure& failure) {
  const Trial& failed = failure.shrunk.trial;
  const Stopwatch watch;
  do {
    ++failure.runs;
    if (try_solution(game, solution, failed.games).judgement() != Judgement::accepted) ++failure.failed_runs;
  } while (failure.runs < kMostRuns && watch.elapsed() < kRepeatingTime);
}

}  // namespace

Check check(const OpenGame& game, const Command& command, const std::function<void(double)>& progress) {
  double share_done = 0;
  const Solution solution = solution_of(game.game, command, [&] { progress(share_done); });
  const TestSet files = test_set(game);
  Check result{.time_limit = command.time_limit.count(), .files = files.size()};
  for (const TestFile& file : files) result.games += file.games.size();

  for (const TestFile& file : files) {
    const Stopwatch running;
    Trial trial = try_solution(game, solution, file.games);
    if (trial.judgement() != Judgement::accepted) {
      const Seconds allowed = std::max(kLeastShrinkingTime, kLeastShrinkingRuns * command.time_limit);
      const Stopwatch shrinking;
      const auto has_time = [&] {
        share_done = std::min(1.0, shrinking.elapsed() / allowed);
        return share_done < 1;
      };
      result.failure = {.file = file.name, .shrunk = shrink(game, solution, std::move(trial), has_time)};
      repeat(game, solution, *result.failure);
      break;
    }
    result.slowest_seconds = std::max(result.slowest_seconds, running.elapsed().count());
    share_done = static_cast<double>(++result.passed_files) / static_cast<double>(files.size());
  }
  return result;
}

}  // namespace fg

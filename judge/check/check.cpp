#include "judge/check/check.h"

#include <algorithm>

#include "judge/sets/test_set.h"

namespace fg {
namespace {

// Shrinking gets ten seconds, or time for five runs that hang, if that is more.
constexpr Seconds kMinShrinkingTime{10};
constexpr int kMinShrinkingRuns = 5;

// The shrunk input is run again at least once, and then for as long as these allow.
constexpr int kMaxRuns = 20;
constexpr Seconds kRepeatingTime{1};

void repeat(const OpenGame& game, const Solution& solution, Failure& failure) {
  const Trial& failed = failure.shrunk.trial;
  const Deadline deadline(kRepeatingTime);
  do {
    ++failure.runs;
    if (try_solution(game, solution, failed.games).judgement() != Judgement::accepted) ++failure.failed_runs;
  } while (failure.runs < kMaxRuns && !deadline.has_passed());
}

}  // namespace

Check check(const OpenGame& game, const Command& command, const std::function<void(double)>& progress) {
  double share_done = 0;
  const Solution solution = solution_of(game.game, command, [&] { progress(share_done); });
  const TestSet files = test_set(game);
  Check result{.time_limit = command.time_limit.count(), .files = files.size()};
  for (const TestFile& file : files) result.games += file.games.size();

  for (const TestFile& file : files) {
    const Deadline stopwatch;
    Trial trial = try_solution(game, solution, file.games);
    if (trial.judgement() != Judgement::accepted) {
      const Deadline shrinking(std::max(kMinShrinkingTime, kMinShrinkingRuns * command.time_limit));
      const auto has_time = [&] {
        share_done = std::min(1.0, shrinking.share_passed());
        return share_done < 1;
      };
      result.failure = {.file = file.name, .shrunk = shrink(game, solution, std::move(trial), has_time)};
      repeat(game, solution, *result.failure);
      break;
    }
    result.slowest_seconds = std::max(result.slowest_seconds, stopwatch.elapsed().count());
    share_done = static_cast<double>(++result.passed_files) / static_cast<double>(files.size());
  }
  return result;
}

}  // namespace fg

// A run that passes is quick, and one that fails may take the whole time limit. So the boldest change is
// always tried first: that way, few runs fail.
#include "judge/check/shrink.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "base/checksum.h"
#include "judge/check/smaller.h"

namespace fg {
namespace {

size_t square_root(size_t number) { return static_cast<size_t>(std::sqrt(number)); }

class Shrinker {
 public:
  Shrinker(const Problem& problem, const Solution& solution, Trial failed,
           const std::function<bool()>& has_time)
      : problem_(problem), solution_(solution), has_time_(has_time), best_(std::move(failed)) {}

  Shrunk run() && {
    do {
      isolate_a_game();
      drop_games();
    } while (!out_of_time_ && (screen_smallest_games() || change_every_game() || change_each_game()));
    return {std::move(best_), !out_of_time_};
  }

 private:
  const Batch& games() const { return best_.games; }

  // The trial, if it fails in the same way. No input is run twice.
  std::optional<Trial> failure_on(const Batch& batch) {
    if (out_of_time_ || !tried_.insert(checksum(input_of(problem_, batch))).second) return std::nullopt;
    out_of_time_ = !has_time_();
    if (out_of_time_) return std::nullopt;
    Trial trial = try_solution(problem_, solution_, batch);
    if (!trial.ends_like(best_)) return std::nullopt;
    return trial;
  }

  bool adopt(const Batch& batch) {
    std::optional<Trial> trial = failure_on(batch);
    if (trial) best_ = std::move(*trial);
    return trial.has_value();
  }

  // The game at which the output goes wrong, or stops.
  static size_t suspect(const Trial& trial) {
    return std::min(trial.difference ? trial.difference->place : 0, trial.games.size() - 1);
  }

  bool keep_a_part(size_t size) {
    for (size_t first = 0; size < games().size() && first < games().size(); first += size) {
      if (adopt(part_of(games(), first, size))) return true;
    }
    return false;
  }

  void isolate_a_game() {
    if (games().size() == 1 || adopt({games()[suspect(best_)]})) return;
    if (keep_a_part(square_root(games().size()))) keep_a_part(1);
  }

  // For a fault that needs several games. Later games go first, as they cannot have caused it.
  void drop_games() {
    for (size_t size = games().size() / 2; size > 0; size /= 2) {
      for (size_t end = games().size(); end >= size && size < games().size() && !out_of_time_; end -= size) {
        Batch rest = games();
        rest.erase(rest.begin() + static_cast<ptrdiff_t>(end - size),
                   rest.begin() + static_cast<ptrdiff_t>(end));
        adopt(rest);
      }
    }
  }

  // If one game is enough to fail, a run can screen hundreds. Not against a time limit, which their number
  // alone could break.
  bool can_screen() const { return games().size() == 1 && best_.judgement() != Judgement::time_limit; }

  // Puts the first candidate that still fails in that place, running so many at once.
  bool replace_game(size_t place, const Batch& candidates, size_t at_once) {
    for (size_t first = 0; first < candidates.size() && !out_of_time_; first += at_once) {
      Batch part = part_of(candidates, first, at_once);
      if (part.size() == 1) {
        Batch batch = games();
        batch[place] = part[0];
        if (adopt(batch)) return true;
      } else if (const std::optional<Trial> trial = failure_on(part)) {
        if (trial->judgement() == Judgement::wrong_answer) part = {part[suspect(*trial)]};
        if (replace_game(place, part, square_root(part.size()))) return true;
      }
    }
    return false;
  }

  // The first few always go alone, in case company hides the fault.
  bool replace_game(size_t place, const Batch& candidates) {
    constexpr size_t kTriedAlone = 12;
    return replace_game(place, part_of(candidates, 0, kTriedAlone), 1) ||
           replace_game(place, candidates, can_screen() ? problem_.limits.games : 1);
  }

  // There are too many to try one by one.
  bool screen_smallest_games() {
    return can_screen() && replace_game(0, smallest_games(problem_, games()[0]));
  }

  bool change_every_game() {
    return std::ranges::any_of(smaller_batches(problem_, games()),
                               [this](const Batch& each) { return adopt(each); });
  }

  bool change_each_game() {
    bool changed = false;
    for (size_t place = 0; place < games().size() && !out_of_time_; ++place) {
      changed |= replace_game(place, smaller_games(problem_, games()[place]));
    }
    return changed;
  }

  const Problem& problem_;
  const Solution& solution_;
  const std::function<bool()>& has_time_;
  Trial best_;
  std::unordered_set<uint64_t> tried_;
  bool out_of_time_ = false;
};

}  // namespace

Shrunk shrink(const Problem& problem, const Solution& solution, Trial failed,
              const std::function<bool()>& has_time) {
  return Shrinker(problem, solution, std::move(failed), has_time).run();
}

}  // namespace fg

#include "generator/store/find_period.h"

#include "generator/heap/period_search.h"
#include "generator/store/heap_parts.h"
#include "os/memory.h"

namespace fg {
namespace {

constexpr Seconds kMinSaveInterval{0.5};
// Saving takes at most one part in so many of the time, however large the bookmark or slow the disk.
constexpr int kWorkPerSave = 100;

// Keeps the furthest bookmark in the checkpoint.
class Shelf {
 public:
  Shelf(const PeriodRequest& request, const Job& job) {
    if (request.checkpoint_folder) checkpoint_.emplace(*request.checkpoint_folder, request.game.code, job);
  }

  Bookmark load(const HeapRules& rules) {
    std::optional<Bookmark> bookmark;
    if (checkpoint_) {
      checkpoint_->load(Checkpoint::kBookmarkPart, [&](const Part& part) {
        return (bookmark = decode_bookmark(part, rules)).has_value();
      });
    }
    saved_heaps_ = bookmark ? bookmark->heaps : 0;
    return std::move(bookmark).value_or(Bookmark());
  }

  void save(const PeriodSearch& search) {
    if (!checkpoint_ || search.solver().size() <= saved_heaps_) return;
    const Deadline stopwatch;
    checkpoint_->save(Checkpoint::kBookmarkPart, encode_bookmark(search.bookmark()));
    saved_heaps_ = search.solver().size();
    next_save_ = Deadline(std::max(kMinSaveInterval, kWorkPerSave * stopwatch.elapsed()));
  }

  void save_if_due(const PeriodSearch& search) {
    if (next_save_.has_passed()) save(search);
  }

 private:
  std::optional<Checkpoint> checkpoint_;
  uint64_t saved_heaps_ = 0;
  Deadline next_save_{kMinSaveInterval};
};

void run(PeriodSearch& search, std::vector<Grundy> known, const Deadline& deadline, Shelf& shelf) {
  while (!search.is_over() && search.solver().size() < known.size() && search.solver().history().is_whole()) {
    search.advance(std::span(known).subspan(search.solver().size()));
  }
  known = std::vector<Grundy>();
  while (!search.is_over() && (search.solver().size() == 0 || !deadline.has_passed())) {
    search.advance();
    shelf.save_if_due(search);
  }
  shelf.save(search);
}

PeriodReport report_on(PeriodSearch& search, const PeriodRequest& request) {
  PeriodReport report{.game = request.game, .content = search.finish(), .end = PeriodReport::End::seconds};
  if (report.content.longest_heap == request.max) report.end = PeriodReport::End::max;
  if (search.is_stuck()) report.end = PeriodReport::End::memory;
  if (report.content.proof) report.end = PeriodReport::End::proof;
  return report;
}

}  // namespace

PeriodReport find_period(const PeriodRequest& request, const Job& job) {
  const Deadline deadline(request.time_limit);
  const HeapRules& rules = std::get<HeapGame>(request.game.kind).rules;
  const size_t capacity =
      std::min({request.memory / kSolverBytesPerHeap, request.max + 1, kLongestTableHeap + 1});
  Job fitted = job;
  fitted.threads = threads_that_fit(job.threads, [=](int) { return capacity * kSolverBytesPerHeap; });
  Shelf shelf(request, job);
  Bookmark bookmark = shelf.load(rules);

  if (!bookmark.is_whole() && bookmark.heaps <= request.max + 1) {
    PeriodSearch search(rules, request.max, capacity, fitted);
    search.resume(bookmark);
    run(search, {}, deadline, shelf);
    // A bookmark keeps less than the memory may hold. Then a run from the start gets further.
    const bool would_keep_more = capacity > History::kQuarters * bookmark.first.size();
    if (!search.is_stuck() || !would_keep_more) return report_on(search, request);
    job.notify(concat("heap ", search.solver().size(),
                      " needs values that the checkpoint does not have; solving them again"));
  }
  PeriodSearch search(rules, request.max, capacity, fitted);
  run(search, std::move(bookmark.first), deadline, shelf);
  return report_on(search, request);
}

}  // namespace fg

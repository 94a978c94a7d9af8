// A search starts from the furthest bookmark, unless that is past its last heap, has more values than its
// memory holds, or lacks one that a later heap needs. Then it starts again from the first values, and saves a
// second, trailing bookmark until it passes the furthest, so that short runs still add up.
#include "generator/store/find_period.h"

#include "base/error.h"
#include "generator/store/checkpoint.h"
#include "generator/store/payloads.h"
#include "generator/verify/certificate.h"
#include "os/atomic_file.h"
#include "os/memory.h"

namespace fg {
namespace {

// The windows are the cycle detector's snapshots, which bookmarks keep, cut down to the values that decide.
Certificate certificate_of(const PeriodSearch& search, const HeapContent& content) {
  const auto first = search.solver().history().first().first(first_certified_heaps(content));
  Certificate certificate{.claim = content, .first = {first.begin(), first.end()}};
  for (const Snapshot& snapshot : search.snapshots()) {
    if (snapshot.end <= first.size() || snapshot.end > content.longest_heap) continue;
    const auto values = std::span(snapshot.values).last(search.window());
    certificate.windows.push_back({.end = snapshot.end, .values = {values.begin(), values.end()}});
  }
  return certificate;
}

void save_certificate(const PeriodSearch& search, const std::string& path, RunResult& result) {
  if (!result.content.proof) return;
  try {
    replace_file(path, encode_certificate(certificate_of(search, result.content)));
  } catch (const Error&) {
    result.save_error = std::current_exception();
  }
}

// `furthest` is the heaps of the furthest bookmark so far.
void save_bookmark(const PeriodSearch& search, uint64_t furthest, Checkpoint& checkpoint) {
  if (search.size() > furthest) {
    checkpoint.save(Checkpoint::kFurthestBookmark, BookmarkPart{search.bookmark()});
    checkpoint.remove(Checkpoint::kTrailingBookmark);
  } else if (!search.is_over()) {  // it keeps all that it can, or it would lack the same values
    checkpoint.save(Checkpoint::kTrailingBookmark, BookmarkPart{search.bookmark(/*keep_all=*/true)});
  }
}

}  // namespace

uint64_t default_search_memory() {
  constexpr uint64_t kDefault = uint64_t{256} << 20;
  return std::clamp(available_memory() / 4 * 3, kMinSearchMemory, kDefault);  // the program needs some too
}

RunResult find_period(const PeriodRequest& request, Job job) {
  const Deadline deadline(request.time_limit);
  const HeapRules& rules = std::get<HeapGame>(request.game.kind).rules;
  const uint64_t capacity = capacity_for(request.max, request.memory);
  const auto bytes_needed = [capacity](int) { return memory_for_heaps(capacity); };
  job.threads = threads_that_fit(job.threads, bytes_needed, "lower --memory");
  std::optional<Checkpoint> checkpoint;
  if (request.checkpoint_folder) checkpoint.emplace(*request.checkpoint_folder, request.game.code, job);
  if (request.certificate_path) require_replaceable(*request.certificate_path);
  uint64_t furthest = 0;  // the heaps of the furthest bookmark

  const auto load = [&](uint64_t part) {
    const auto fits = [&rules](const BookmarkPart& saved) { return is_sound(saved.bookmark, rules); };
    return checkpoint ? checkpoint->load<BookmarkPart>(part, fits).value_or(BookmarkPart{}) : BookmarkPart{};
  };
  const auto search_from = [&](BookmarkPart start) {
    PeriodSearch search(rules, request.max, capacity, job);
    if (request.counts) search.count_values();
    if (!start.bookmark.is_complete()) search.resume(std::exchange(start, {}).bookmark);
    uint64_t saved = std::max(search.size(), std::min(start.bookmark.heaps, capacity));
    const auto known = [&start](uint64_t heap) {
      if (heap >= start.bookmark.heaps) start = {};  // frees its values
      return start.bookmark.first.subspan(std::min(heap, start.bookmark.heaps));
    };
    const auto save = [&](bool is_due) {
      if (!checkpoint || !is_due || search.size() <= saved) return;
      saved = search.size();
      save_bookmark(search, furthest, *checkpoint);
      furthest = std::max(furthest, saved);
    };
    const auto time_used = [&deadline] { return deadline.share_passed(); };
    RunResult result = run(search, {.known = known, .save = save, .time_used = time_used});
    if (request.certificate_path) save_certificate(search, *request.certificate_path, result);
    return result;
  };

  for (const uint64_t part : {Checkpoint::kFurthestBookmark, Checkpoint::kTrailingBookmark}) {
    BookmarkPart start = load(part);
    const uint64_t heaps = start.bookmark.heaps;
    const uint64_t kept = start.bookmark.first.size();
    if (part == Checkpoint::kFurthestBookmark) furthest = heaps;
    const bool fits = kept == heaps ? std::min(heaps, request.max + 1) <= capacity : heaps <= request.max + 1;
    if (heaps == 0 || !fits) continue;
    RunResult result = search_from(std::move(start));
    const uint64_t next = result.content.longest_heap + 1;
    const bool could_keep_more = capacity > next || capacity / History::kCapacityPerKept > kept;
    if (result.stopped_by != StopReason::memory || kept == heaps || !could_keep_more) return result;
    job.notify(concat("heap ", next, " needs values that the checkpoint does not have; solving them again"));
  }
  BookmarkPart start = furthest != 0 ? load(Checkpoint::kFurthestBookmark) : BookmarkPart{};
  start.bookmark = {.heaps = start.bookmark.first.size(), .first = start.bookmark.first};
  return search_from(std::move(start));
}

}  // namespace fg

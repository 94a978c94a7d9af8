// No bookmark that its reader accepts crashes a search that carries on from it.
#include "generator/heap/run.h"
#include "tests/fuzz/target.h"
#include "tests/support/fixtures.h"
#include "tests/support/parts.h"

void fuzz(std::string_view input) {
  constexpr size_t kSealBytes = 8;
  constexpr size_t kCapacity = 2048;
  constexpr uint64_t kMoreHeaps = 5000;
  // A claim to be far on would only make the search for the preperiod long.
  constexpr uint64_t kMaxHeaps = 1'000'000;
  if (input.size() < kSealBytes) return;
  std::string resealed(input.substr(0, input.size() - kSealBytes));
  fg::seal(resealed);
  fg::attempt([&] {
    const auto saved = fg::payload_of<fg::BookmarkPart>(resealed);
    if (!saved) return;
    const fg::Bookmark& bookmark = saved->bookmark;
    const fg::HeapRules rules = fg::rules_of(bookmark.mask != 0 ? "0.356" : "subtract:1,3,4");
    if (!fg::is_sound(bookmark, rules) || bookmark.is_complete() || bookmark.heaps > kMaxHeaps) return;
    const fg::Job job;
    fg::PeriodSearch search(rules, bookmark.heaps + kMoreHeaps, kCapacity, job);
    search.resume(bookmark);
    fg::run(search);
  });
}

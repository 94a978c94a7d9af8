// No bookmark that its reader accepts crashes a search that carries on from it.
#include "base/checksum.h"
#include "generator/heap/period_search.h"
#include "generator/store/heap_parts.h"
#include "tests/fuzz/target.h"
#include "tests/support/fixtures.h"

void fuzz(std::string_view input) {
  constexpr size_t kSealBytes = 8;
  constexpr size_t kCapacity = 2048;
  constexpr uint64_t kMoreHeaps = 5000;
  if (input.size() < kSealBytes) return;
  std::string resealed(input.substr(0, input.size() - kSealBytes));
  fg::seal(resealed);
  fg::attempt([&] {
    const auto saved = fg::decode_saved_part(resealed, "part");
    if (!saved) return;
    const fg::HeapRules rules = fg::rules_of(saved->game == "0.356" ? "0.356" : "subtract:1,3,4");
    const auto bookmark = fg::decode_bookmark(saved->part, rules);
    // A claim to be far on would only make the search for the preperiod long.
    if (!bookmark || bookmark->is_whole() || bookmark->heaps > kMoreHeaps * kMoreHeaps) return;
    const fg::Job job;
    fg::PeriodSearch search(rules, bookmark->heaps + kMoreHeaps, kCapacity, job);
    search.resume(*bookmark);
    while (!search.is_over()) search.advance();
    search.finish();
  });
}

#include "base/random.h"
#include "generator/store/checkpoint.h"
#include "generator/store/find_period.h"
#include "tests/generator/heap_support.h"
#include "tests/support/parts.h"
#include "tests/support/shell.h"

namespace fg {
namespace {

using testing::HasSubstr;

constexpr uint64_t kAmpleMemory = uint64_t{1} << 24;
// A run with this limit stops after the first step that solves a new heap.
constexpr Seconds kOneStep{1e-12};

class Bookmarks : public testing::Test {
 protected:
  RunResult find(const std::string& game, uint64_t max, uint64_t memory = kAmpleMemory,
                 std::optional<Seconds> time_limit = {}, int threads = 1) {
    const Job job{.threads = threads, .notify = [this](const std::string& note) { notes_ += note; }};
    return find_period({parse_game(game), max, memory, time_limit, shell_.path("saved"), counts_}, job);
  }

  // Runs a step at a time, for as long as each run gets further than the one before.
  RunResult find_in_steps(const std::string& game, uint64_t max, uint64_t memory = kAmpleMemory) {
    for (uint64_t reached = 0;;) {
      RunResult result = find(game, max, memory, kOneStep);
      if (result.stopped_by != StopReason::seconds || result.content.longest_heap <= reached) return result;
      reached = result.content.longest_heap;
    }
  }

  static HeapContent fresh(const std::string& game, uint64_t max) {
    return find_period({.game = parse_game(game), .max = max, .memory = kAmpleMemory}, {}).content;
  }

  static void expect_fresh(const RunResult& result, const std::string& game, uint64_t max) {
    const HeapContent expected = fresh(game, max);
    EXPECT_EQ(figures_of(result.content), figures_of(expected)) << game << " to " << max;
    EXPECT_EQ(result.stopped_by, expected.proof ? StopReason::proof : StopReason::max)
        << game << " to " << max;
  }

  std::string saved_bytes() const { return read_file(shell_.path("saved/period.part")); }
  BookmarkPart saved() const { return payload_of<BookmarkPart>(saved_bytes()).value(); }

  Shell shell_;
  std::string notes_;
  bool counts_ = false;
};

// The stops are before and after the middle can be left out, in the period, and between finding it and
// proving it.
TEST_F(Bookmarks, ASearchCarriesOnFromEachStop) {
  for (const uint64_t max : {100U, 5000U, 200'000U, 327'000U, 328'500U, 1U << 20}) {
    expect_fresh(find("0.56", max), "0.56", max);
    EXPECT_EQ(saved().bookmark.is_complete(), max < 200'000) << max;
  }
  EXPECT_EQ(find("0.56", 1 << 20).content.period(), (Period{326'640, 144}));
  EXPECT_EQ(notes_, "");
}

// Each search ends at the last heap that its proof needs, before the cycle detector has seen the period.
TEST_F(Bookmarks, AProofAtTheLastHeapIsFoundAgain) {
  for (const std::string game : {"0.45", "0.16", "0.56"}) {
    shell_.run("rm -rf saved");
    const uint64_t max = fresh(game, 1 << 20).longest_heap;
    for (int again = 0; again < 2; ++again) expect_fresh(find(game, max, 500'000), game, max);
  }
}

TEST_F(Bookmarks, AnyScheduleOfStopsMemoryAndThreadsEndsInTheFreshReport) {
  PortableRandom random(21);
  const std::vector<std::string> long_games = {"0.45", "0.156", "0.356", "0.127", "0.106", "0.644", "0.165"};
  std::map<StopReason, int> stops;
  for (size_t schedule = 0; schedule < 42; ++schedule) {
    shell_.run("rm -rf saved");
    const std::string game = std::array{
        long_games[schedule / 3 % long_games.size()],
        three_digit_code(static_cast<int>(random.between(1, 1023))),
        "subtract:150," +
            joined(std::array{random.between(1, 149), random.between(1, 149), random.between(1, 149)},
                   ",")}[schedule % 3];
    const uint64_t edge = fresh(game, schedule % 3 == 1 ? 3000 : 60'000).longest_heap;
    for (int stop = 0; stop < 8; ++stop) {
      const uint64_t max = std::array{edge - 1, edge, random.between(0, 2 * edge)}[random.between(0, 2)];
      const bool is_last = stop == 7;
      const uint64_t memory = is_last ? kAmpleMemory : kMinSearchMemory << random.between(0, 6);
      const auto time_limit = !is_last && random.between(0, 2) == 0 ? std::optional(kOneStep) : std::nullopt;
      const RunResult result = find(game, max, memory, time_limit, static_cast<int>(random.between(1, 3)));
      ++stops[result.stopped_by];
      const bool is_cut_short = (time_limit && result.stopped_by == StopReason::seconds) ||
                                (!is_last && result.stopped_by == StopReason::memory);
      if (!is_cut_short) expect_fresh(result, game, max);
    }
  }
  EXPECT_EQ(stops.size(), 4);
  EXPECT_THAT(notes_, testing::Not(HasSubstr("damaged")));
}

// Runs that count take turns with runs that do not. The last ones go past the heap that the proof needs, and
// must take those heaps off again.
TEST_F(Bookmarks, CountsAreThoseOfTheReportedHeaps) {
  for (const std::string game : {"0.356", "subtract:17,52,69,90,133"}) {
    shell_.run("rm -rf saved");
    const uint64_t edge = fresh(game, 1 << 20).longest_heap;
    const std::vector<Grundy> values = solve_heaps(rules_of(game), 1 << 20, {}).values;
    const Period period = fresh(game, 1 << 20).period().value();
    for (const auto& [max, counts] : {std::pair{edge / 4, false},
                                      {edge / 3, true},
                                      {edge / 2, false},
                                      {edge - 1, true},
                                      {edge, true},
                                      {2 * edge, true},
                                      {10, true}}) {
      counts_ = counts;
      const RunResult result = find(game, max, kMinSearchMemory);
      std::vector<uint64_t> expected;
      for (uint64_t heap = 0; counts && heap <= std::min(max, edge); ++heap) {
        const Grundy value = values[heap < values.size() ? heap : period.fold(heap)];
        expected.resize(std::max<size_t>(expected.size(), value + 1U));
        ++expected[value];
      }
      EXPECT_EQ(result.counts, expected) << game << " to " << max;
    }
    EXPECT_GT(saved().bookmark.counts.heaps, edge);
  }
  EXPECT_EQ(notes_, "");
}

// The window decides all that follows, wherever it lies. So with 2^32 - 300,000 heaps slipped into the
// forgotten middle, Gangolli and Plambeck's preperiod of 326,640 moves by as many.
TEST_F(Bookmarks, ASearchGoesPastHeapTwoToTheThirtyTwo) {
  constexpr uint64_t kShift = (uint64_t{1} << 32) - 300'000;
  find("0.56", 200'000, 40'000);
  const BookmarkPart part = saved();
  std::vector<Snapshot> snapshots(part.bookmark.snapshots.begin(), part.bookmark.snapshots.end());
  for (Snapshot& snapshot : snapshots) snapshot.end += kShift;
  Bookmark shifted = part.bookmark;
  shifted.heaps += kShift;
  shifted.snapshots = snapshots;
  write_file(shell_.path("saved/period.part"),
             part_bytes("0.56", Checkpoint::kFurthestBookmark, BookmarkPart{shifted}));
  const HeapContent content = find("0.56", kMaxSearchHeap, 40'000, {}, 2).content;
  EXPECT_EQ(content.period(), (Period{326'640 + kShift, 144}));
  EXPECT_EQ(content.longest_heap, fresh("0.56", 1 << 20).longest_heap + kShift);
  EXPECT_GT(saved().bookmark.heaps, uint64_t{1} << 32);
  EXPECT_EQ(find("0.56", kMaxSearchHeap).content.period(), content.period());
}

TEST_F(Bookmarks, ASmallerSearchAddsUpAndLeavesTheFurthestAlone) {
  find("0.106", 400'000);
  const std::string before = saved_bytes();
  expect_fresh(find_in_steps("0.106", 300'000), "0.106", 300'000);
  EXPECT_TRUE(saved_bytes() == before);
}

TEST_F(Bookmarks, WhatOneLeftOutIsSolvedAgainInShortRuns) {
  EXPECT_EQ(find("0.106", 1 << 20, 30'000).stopped_by, StopReason::memory);
  EXPECT_FALSE(saved().bookmark.is_complete());
  expect_fresh(find_in_steps("0.106", 50'000), "0.106", 50'000);
  EXPECT_THAT(notes_, HasSubstr("solving them again"));
  EXPECT_EQ(shell_.run("ls saved").out, "period.part\n");
}

TEST_F(Bookmarks, ShortRunsAddUpWithLessMemoryThanItNeeded) {
  find("0.56", 100'000);
  expect_fresh(find_in_steps("0.56", 150'000, 200'000), "0.56", 150'000);
}

TEST_F(Bookmarks, ADamagedOneIsReportedAndSolvedAgain) {
  find("0.106", 200'000);
  shell_.run("truncate -s -1 saved/period.part");
  expect_fresh(find("0.106", 300'000), "0.106", 300'000);
  EXPECT_THAT(notes_, HasSubstr("period.part is damaged"));
}

TEST_F(Bookmarks, OneWhoseFieldsDoNotFitIsRefused) {
  find("0.356", 5000, kMinSearchMemory);
  const BookmarkPart good = saved();
  const std::vector<Grundy> too_large(good.bookmark.latest.size(), 1000);
  const Snapshot too_early{1, good.bookmark.snapshots[0].values};
  const Snapshot too_short{good.bookmark.snapshots[0].end, {0}};
  const std::vector<std::function<void(Bookmark&)>> changes = {
      [](Bookmark& bookmark) { bookmark.heaps = 10; },
      [](Bookmark& bookmark) { bookmark.latest = bookmark.latest.subspan(1); },
      [&](Bookmark& bookmark) { bookmark.latest = too_large; },
      [](Bookmark& bookmark) { bookmark.mask = 0; },
      [](Bookmark& bookmark) { bookmark.counts_parity = true; },
      [](Bookmark& bookmark) { bookmark.depth = 0; },
      [](Bookmark& bookmark) { bookmark.counts.heaps = 1; },
      [](Bookmark& bookmark) { bookmark.depth = UINT64_MAX; },
      [&](Bookmark& bookmark) { bookmark.snapshots = std::span(&too_early, 1); },
      [&](Bookmark& bookmark) { bookmark.snapshots = std::span(&too_short, 1); },
      [](Bookmark& bookmark) {
        bookmark.candidate = Period{5000, 5000};
      }};
  EXPECT_TRUE(is_sound(good.bookmark, rules_of("0.356")));
  for (size_t i = 0; i < changes.size(); ++i) {
    Bookmark changed = good.bookmark;
    changes[i](changed);
    EXPECT_FALSE(is_sound(changed, rules_of("0.356"))) << i;
  }
  const std::string newer = part_bytes("0.356", 0, PilesPart{.head = std::string("\2\0\0\0\0\0\0\0", 8)});
  EXPECT_THAT(attempt([&] { payload_of<BookmarkPart>(newer); }).error, HasSubstr("newer version"));
}

TEST_F(Bookmarks, VersionOneStillOpens) {
  shell_.run("mkdir saved; cp '" SOURCE_DIR "/tests/data/bookmark1-0.356.part' saved/period.part");
  EXPECT_EQ(saved().bookmark.heaps, 5001);
  EXPECT_EQ(find("0.356", 1 << 20, kMinSearchMemory).content.period(), (Period{7315, 142}));
  EXPECT_EQ(notes_, "");
}

}  // namespace
}  // namespace fg

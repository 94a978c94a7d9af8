#include <gmock/gmock.h>

#include "base/checksum.h"
#include "generator/store/build.h"
#include "tests/support/fixtures.h"
#include "tests/support/parts.h"
#include "tests/support/shell.h"

namespace fg {
namespace {

using testing::HasSubstr;

class Checkpoints : public testing::Test {
 protected:
  std::string build_with_checkpoint(std::string_view game, uint64_t max, int threads = 1) {
    const Job job{.threads = threads, .notify = [this](const std::string& note) { notes_ += note; }};
    build({parse_game(game), max, shell_.path("table"), shell_.path("saved")}, job);
    return read_file(shell_.path("table"));
  }

  // A part that is saved again is a new file.
  std::string identity(const std::string& part) const {
    const Shell::Finished finished = shell_.run("stat -c '%i %y' saved/" + part);
    EXPECT_EQ(finished.status, 0) << part << " was not saved";
    return finished.out;
  }

  Shell shell_;
  std::string notes_;
};

std::string resealed(std::string bytes, size_t offset, char value) {
  bytes[offset] = value;
  bytes.resize(bytes.size() - 8);
  seal(bytes);
  return bytes;
}

TEST_F(Checkpoints, ALargerBuildOnThreadsReusesTwoFoursParts) {
  EXPECT_EQ(build_with_checkpoint("twofour", 50, 3), solved("twofour", 50));
  const std::string before = identity("50.part");
  EXPECT_EQ(build_with_checkpoint("twofour", 64, 2), solved("twofour", 64));
  EXPECT_EQ(build_with_checkpoint("twofour", 20), solved("twofour", 20));
  EXPECT_EQ(identity("50.part"), before);
  EXPECT_EQ(notes_, "");
}

TEST_F(Checkpoints, AHeapGameCarriesOnAndNeverShrinks) {
  build_with_checkpoint("0.6", 1000);
  EXPECT_EQ(build_with_checkpoint("officers", 5000), solved("0.6", 5000));
  const std::string before = identity("0.part");
  EXPECT_EQ(build_with_checkpoint("0.6", 300), solved("0.6", 300));
  EXPECT_EQ(identity("0.part"), before);
}

TEST_F(Checkpoints, ADamagedPartIsReportedAndSolvedAgain) {
  build_with_checkpoint("twofour", 40);
  shell_.run("truncate -s 100 saved/40.part; cp saved/7.part saved/8.part; : > saved/9.part");
  EXPECT_EQ(build_with_checkpoint("twofour", 40), solved("twofour", 40));
  for (const char* part : {"40.part", "8.part", "9.part"}) {
    EXPECT_THAT(notes_, HasSubstr(concat(part, " is damaged")));
  }
  notes_.clear();
  build_with_checkpoint("twofour", 40);
  EXPECT_EQ(notes_, "");
}

TEST_F(Checkpoints, TheHeapsAfterADamagedPartAreKept) {
  const std::string expected = build_with_checkpoint("0.16", 300'000);
  const std::string before = identity("1.part");
  shell_.run("truncate -s -1 saved/0.part");
  EXPECT_EQ(build_with_checkpoint("0.16", 300'000), expected);
  EXPECT_THAT(notes_, HasSubstr("0.part is damaged"));
  EXPECT_EQ(identity("1.part"), before);
}

TEST_F(Checkpoints, ALargerBuildKeepsTheFullPartsAndTheFigures) {
  build_with_checkpoint("0.106", 600'000, 2);
  const std::string before = identity("0.part") + identity("1.part");
  EXPECT_EQ(build_with_checkpoint("0.106", 900'000), solved("0.106", 900'000));
  EXPECT_EQ(identity("0.part") + identity("1.part"), before);
  EXPECT_EQ(notes_, "");
}

TEST_F(Checkpoints, AnotherGamesIsRefusedAndLeftAlone) {
  build_with_checkpoint("kayles", 300);
  const std::string before = shell_.run("sha256sum saved/* table").out;
  EXPECT_THAT(attempt([&] { build_with_checkpoint("twofour", 5); }).error, HasSubstr("another game's"));
  EXPECT_THAT(attempt([&] { build_with_checkpoint("0.6", 5); }).error, HasSubstr("it is for '0.77'"));
  EXPECT_EQ(shell_.run("sha256sum saved/* table").out, before);
}

TEST_F(Checkpoints, PartsOfVersionOneStillOpen) {
  for (const auto& [game, part, max] :
       {std::tuple{"twofour", "60.part", 60U}, {"officers", "0.part", 500U}}) {
    shell_.run(concat("rm -rf saved; mkdir saved; cp '" SOURCE_DIR "/tests/data/checkpoint1-", game,
                      ".part' saved/", part));
    const std::string before = identity(part);
    EXPECT_EQ(content_of(build_with_checkpoint(game, max)), content_of(solved(game, max)));
    EXPECT_EQ(identity(part), before);
    EXPECT_EQ(notes_, "");
  }
}

TEST(SavedPart, IsWrittenAsInVersionOne) {
  const auto rewritten = []<class Payload>(const char* file, const char* game, uint64_t number,
                                           const Payload&) {
    const std::string bytes = read_file(concat(SOURCE_DIR "/tests/data/", file));
    EXPECT_TRUE(part_bytes(game, number, payload_of<Payload>(bytes).value()) == bytes) << file;
  };
  rewritten("checkpoint1-twofour.part", "twofour", 60, PilesPart{});
  rewritten("checkpoint1-officers.part", "0.6", 0, ValuesPart{});
  rewritten("bookmark1-0.356.part", "0.356", Checkpoint::kFurthestBookmark, BookmarkPart{});
}

TEST(SavedPart, AnyChangeOrCutIsNoticed) {
  const std::string bytes = part_bytes("twofour", 7, PilesPart{"head", {"one", "two"}, "tail"});
  EXPECT_THAT(payload_of<PilesPart>(bytes).value().frames, testing::ElementsAre("one", "two"));
  for (size_t at = 0; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] ^= 0x40;
    EXPECT_FALSE(payload_of<PilesPart>(changed));
    EXPECT_FALSE(payload_of<PilesPart>(bytes.substr(0, at)));
  }
}

TEST(SavedPart, AHugeCountOrANewerVersionIsRefusedUnderARightChecksum) {
  const std::string bytes = part_bytes("twofour", 7, PilesPart{"head"});
  EXPECT_FALSE(payload_of<PilesPart>(resealed(bytes, 20 + 4, 1)));
  EXPECT_THAT(attempt([&] { payload_of<PilesPart>(resealed(bytes, 8, 2)); }).error,
              HasSubstr("newer version"));
}

}  // namespace
}  // namespace fg

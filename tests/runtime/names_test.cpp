// The programs, given a game's name as people write it.
#include <gmock/gmock.h>

#include "tests/support/fixtures.h"
#include "tests/support/shell.h"

namespace fg {
namespace {

using testing::HasSubstr;

std::string squares(int count) {
  std::string name = "subtract:";
  for (int root = 1; root <= count; ++root) name += concat(root == 1 ? "" : ",", root * root);
  return name;
}

TEST(Names, EveryVerbTakesASetThatIsTooLongForAFileName) {
  const Shell shell;
  const std::string game = concat("game=", squares(70), "; ");
  ASSERT_EQ(shell.run(game + "foregone-gen build $game --max 300").status, 0);
  for (const char* verb : {"foregone-gen verify", "foregone-gen export"}) {
    const auto [status, out, err] = shell.run(concat(game, verb, " $game"));
    EXPECT_EQ(status, 0) << err;
  }
  EXPECT_THAT(shell.run(game + "foregone info $game").out, HasSubstr(squares(70)));
}

TEST(Names, AMessageAbbreviatesALongSetButNeverInsideACommand) {
  const Shell shell;
  const std::string game = concat("game=", squares(1000), "; ");
  const std::string missing = shell.run(game + "foregone analyze $game 5").err;
  ASSERT_EQ(shell.run(game + "foregone-gen build $game --max 9 -o small").status, 0);
  const std::string too_small = shell.run(game + "foregone analyze $game 50 --table small").err;
  const std::string other = shell.run("foregone analyze kayles 5 --table small").err;
  EXPECT_THAT(missing, HasSubstr("foregone-gen build GAME\n"));
  EXPECT_THAT(too_small, HasSubstr("foregone-gen build GAME --max 50"));
  EXPECT_THAT(other, HasSubstr("subtract:1,4,9,"));
  EXPECT_LT(missing.size() + too_small.size() + other.size(), 2000);
}

TEST(Names, PlayTakesANameInProseAndNotesADoubtfulLength) {
  const auto [status, out, err] = Shell().run("foregone play 'The Logging Game' 2,5 </dev/null");
  EXPECT_EQ(status, 0);
  EXPECT_THAT(err, HasSubstr("'2,5' was read as 2 numbers"));
}

// The offsets are those of docs/format.md: the count of rare heaps, the last one, the depth and the mask.
TEST(Headers, VerifyRefusesTheFieldsOfASparseSpaceThatIsNotThere) {
  const Shell shell;
  const std::string sound = solved("subtract:1,50", 200);
  ASSERT_FALSE(std::get<HeapContent>(content_in(sound)).sparse);
  for (const size_t offset : {32U, 40U, 48U, 56U}) {
    std::string table = sound;
    table[offset] = 1;
    reseal(table);
    write_file(shell.path("table"), table);
    EXPECT_NE(shell.run("foregone-gen verify table").status, 0) << offset;
  }
}

}  // namespace
}  // namespace fg

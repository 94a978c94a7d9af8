#include <dlfcn.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <foregone/foregone.hpp>
#include <random>
#include <thread>

#include "tests/support/fixtures.h"
#include "tests/support/shell.h"

namespace {

using testing::HasSubstr;

template <class Call>
foregone_status status_of(Call call) {
  try {
    call();
    return FOREGONE_OK;
  } catch (const foregone::Error& error) {
    return error.status();
  }
}

std::span<const std::byte> bytes_of(const std::string& text) { return std::as_bytes(std::span(text)); }

TEST(Library, ProbesAndMovesAgreeWithALiteralSearch) {
  const foregone::Table table("twofour");
  literal::TwoFour search;
  std::vector<foregone::Piles> batch;
  std::vector<int64_t> expected;
  for (const literal::Piles& position : literal::positions(8)) {
    batch.push_back(std::bit_cast<foregone::Piles>(fg::state_of(position)));
    expected.push_back(search.margin(position));
    const auto move = table.best_pile_move(batch.back());
    ASSERT_EQ(move.has_value(), batch.back().zeros + batch.back().ones > 0);
    if (!move) continue;
    const auto index_of = [&](int balls) {
      const literal::Pile pile{balls, balls != 2 ? 0 : move->breaks_mine != 0 ? 1 : -1};
      return static_cast<size_t>(std::ranges::find(position, pile) - position.begin());
    };
    const literal::Piles next = literal::play(position, index_of(move->from), index_of(move->to)).value();
    EXPECT_EQ(std::bit_cast<fg::State>(move->next), fg::state_of(next));
    EXPECT_EQ(-search.margin(next), expected.back());
    EXPECT_EQ(move->margin, expected.back());
  }
  std::vector<int64_t> margins(batch.size());
  table.margins(batch, margins);
  EXPECT_EQ(margins, expected);
}

TEST(Library, AnswersHeapsFromMemory) {
  const std::string bytes = fg::read_file(fg::shipped_path("logging"));
  const foregone::Table table("logging", bytes_of(bytes));
  std::vector<uint64_t> heaps(400);
  std::iota(heaps.begin(), heaps.end(), 0);
  std::vector<uint32_t> values(heaps.size());
  table.grundies(heaps, values);
  EXPECT_EQ(values, literal::grundy_values("4.4", 399));
  EXPECT_STREQ(table.best_heap_move("1 3").value().pieces[1], "1.5");
  EXPECT_EQ(table.best_heap_move("5 5").value().wins, 0);
  EXPECT_FALSE(table.best_heap_move("1.9^7"));
  EXPECT_STREQ(foregone::Table("4.4", bytes_of(bytes)).best_heap_move("3").value().pieces[1], "1");
}

// The bytes are spoilt before they are freed, so that a read of them shows without AddressSanitizer too.
TEST(Library, APositionOutlivesATableInMemoryAndItsBytes) {
  auto bytes = std::make_unique<std::string>(fg::read_file(fg::shipped_path("twofour")));
  const foregone::Position named = foregone::Table("twofour", bytes_of(*bytes)).position("0 4 1 3");
  const foregone::Position unnamed = foregone::Table::open_any(bytes_of(*bytes)).position("0 4 1 3");
  std::ranges::fill(*bytes, 'x');
  bytes.reset();
  const int64_t margin = literal::TwoFour().margin({{0, 0}, {4, 0}, {1, 0}, {3, 0}});
  EXPECT_EQ(named.value(), margin);
  EXPECT_EQ(unnamed.after(unnamed.best_move().value()).value(), -margin);
}

TEST(Library, APositionGivesItsPartsAndTheNotesOnItsText) {
  const foregone::Table logging("logging");
  const foregone::Position logs = logging.position("7 8.25^1000000000000");
  EXPECT_EQ(logs.size(), 1'000'000'000'001);
  EXPECT_EQ(logs.part(logs.size()).size, 8);
  EXPECT_STREQ(logs.part(2).text, "8.25");
  EXPECT_EQ(status_of([&] { logs.part(0); }), FOREGONE_BAD_QUERY);
  EXPECT_EQ(status_of([&] { logs.part(logs.size() + 1); }), FOREGONE_BAD_QUERY);

  const foregone::Position piles = foregone::Table("twofour").position("2m 0 2o 4");
  for (uint64_t number = 0; const auto& [size, owner] : {std::pair{2, 1}, {0, 0}, {2, -1}, {4, 0}}) {
    EXPECT_EQ(piles.part(++number).size, size);
    EXPECT_EQ(piles.part(number).owner, owner);
  }
  EXPECT_THAT(logging.position_notes("2,5"), HasSubstr("'2,5' was read as 2 numbers"));
  EXPECT_EQ(logging.position_notes("2 5"), "");
}

TEST(Library, AnIllegalMoveInASubtractionGameHearsTheSet) {
  const std::string bytes = fg::solved("subtract:1-10,20,64", 100);
  const foregone::Position position = foregone::Table::open_any(bytes_of(bytes)).position("50");
  EXPECT_THAT([&] { position.after("1 20"); },
              testing::ThrowsMessage<foregone::Error>(testing::EndsWith("You may take 1 to 10, 20 or 64")));
}

TEST(Library, TellsItsErrorsApart) {
  const foregone::Table table("twofour");
  const std::string small = fg::solved("twofour", 5);
  EXPECT_EQ(status_of([&] { table.margin({1, 0, 0, 0, 0, 0}); }), FOREGONE_BAD_QUERY);
  EXPECT_EQ(status_of([&] { table.margin({0, 0, 0, 0, UINT64_MAX, 2}); }), FOREGONE_BAD_QUERY);
  EXPECT_EQ(status_of([&] { table.grundy(3); }), FOREGONE_BAD_QUERY);
  EXPECT_EQ(status_of([] { foregone::Table("logging").grundy(UINT64_MAX); }), FOREGONE_BAD_QUERY);
  EXPECT_EQ(status_of([] { const foregone::Table other("chess"); }), FOREGONE_BAD_QUERY);
  EXPECT_EQ(status_of([&] {
              foregone::Table("twofour", bytes_of(small)).margin({0, 0, 0, 0, 3, 3});
            }),
            FOREGONE_OUT_OF_RANGE);
  EXPECT_EQ(status_of([] { const foregone::Table other("0.123"); }), FOREGONE_MISSING_TABLE);
  EXPECT_EQ(status_of([] { const foregone::Table other("twofour", "/no/such/file"); }),
            FOREGONE_MISSING_TABLE);
  EXPECT_EQ(status_of([&] { const foregone::Table other("logging", bytes_of(small)); }),
            FOREGONE_DAMAGED_TABLE);
  EXPECT_EQ(status_of([&] { const foregone::Table other("twofour", bytes_of(small).first(50)); }),
            FOREGONE_DAMAGED_TABLE);
}

TEST(Library, ABatchNamesItsBadQueryAndNullIsRefused) {
  foregone_table* table = nullptr;
  ASSERT_EQ(foregone_open("twofour", nullptr, &table, nullptr), FOREGONE_OK);
  const std::array<foregone_piles, 2> batch = {{{0, 0, 0, 0, 2, 0}, {0, 1, 0, 0, 0, 0}}};
  std::array<int64_t, 2> margins{};
  foregone_error error;
  EXPECT_EQ(foregone_margins(table, batch.data(), 2, margins.data(), &error), FOREGONE_BAD_QUERY);
  EXPECT_THAT(error.message, HasSubstr("at index 1"));
  EXPECT_EQ(margins[0], 2);
  EXPECT_EQ(foregone_margin(nullptr, batch.data(), margins.data(), nullptr), FOREGONE_BAD_QUERY);
  EXPECT_EQ(foregone_margin(table, nullptr, margins.data(), nullptr), FOREGONE_BAD_QUERY);
  foregone_close(table);
  foregone_close(nullptr);
}

TEST(Library, FindsItsInstallsTablesAfterARelativeLoadAndAChdir) {
  const fg::Shell shell;
  ASSERT_EQ(shell
                .run("mkdir -p lib share/foregone; cp '" BUILD_DIR "/lib/libforegone.so.1' lib; "
                     "foregone-gen build officers --max 9 -o share/foregone/officers.fgt")
                .status,
            0);
  const auto start = std::filesystem::current_path();
  std::filesystem::current_path(shell.path(""));
  void* library = ::dlopen("lib/libforegone.so.1", RTLD_NOW);
  std::filesystem::current_path(start);
  ASSERT_NE(library, nullptr) << ::dlerror();
  const auto open = reinterpret_cast<decltype(&foregone_open)>(::dlsym(library, "foregone_open"));
  foregone_table* table = nullptr;
  foregone_error error;
  EXPECT_EQ(open("officers", nullptr, &table, &error), FOREGONE_OK);
  reinterpret_cast<decltype(&foregone_close)>(::dlsym(library, "foregone_close"))(table);
  EXPECT_EQ(open("0.123", nullptr, &table, &error), FOREGONE_MISSING_TABLE);
  EXPECT_THAT(error.message, testing::Not(HasSubstr("--table")));
}

TEST(Library, ThreadsShareACacheThatIsFarTooSmall) {
  std::mt19937 random(1);
  std::string content(2000, '\0');
  for (char& byte : content) byte = static_cast<char>(random());
  const fg::BlockCache cache(
      content.size(), 8, [&content](uint64_t block) { return content.substr(block << 8, 256); }, 512);
  std::atomic<int> wrong = 0;
  const auto probe = [&](unsigned seed) {
    std::mt19937 offsets(seed);
    for (int visit = 0; visit < 2000; ++visit) {
      for (size_t offset = offsets() % content.size(), end = std::min(offset + 50, content.size());
           offset < end; ++offset) {
        wrong += static_cast<char>(cache.read(offset)) != content[offset] ? 1 : 0;
      }
      std::array<uint8_t, 50> bytes{};
      const size_t start = offsets() % (content.size() - bytes.size());
      const size_t size = cache.read_some(start, bytes);
      wrong += std::memcmp(bytes.data(), &content[start], size) != 0 ? 1 : 0;
    }
  };
  std::array threads = {std::thread(probe, 1), std::thread(probe, 2), std::thread(probe, 3),
                        std::thread(probe, 4)};
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(wrong, 0);
}

}  // namespace

#include "tests/support/fixtures.h"

#include <sys/mman.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

#include "base/bytes.h"
#include "base/checksum.h"
#include "generator/build.h"
#include "runtime/analyze/analyze.h"

namespace fg {
namespace {

struct MemoryFile {
  int descriptor = ::memfd_create("test", 0);

  explicit MemoryFile(std::string_view bytes) {
    write_all(descriptor, bytes, "a file in memory");
    ::lseek(descriptor, 0, SEEK_SET);
  }
  MemoryFile(const MemoryFile&) = delete;
  ~MemoryFile() { ::close(descriptor); }
};

template <class Call>
void with_oracle(std::string_view game, Call call) {
  game == "twofour" ? call(shipped_twofour()) : call(shipped_logging());
}

}  // namespace

std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) fail_errno("read", path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void write_file(const std::string& path, std::string_view bytes) {
  std::ofstream(path, std::ios::binary) << bytes;
}

std::string shipped_path(const std::string& game) { return BUILD_DIR "/share/foregone/" + game + ".fgt"; }

const TwoFourOracle& shipped_twofour() {
  static const Table table(shipped_path("twofour"));
  static const TwoFourOracle oracle(table);
  return oracle;
}

const HeapOracle& shipped_logging() {
  static const Table table(shipped_path("logging"));
  static const HeapOracle oracle(table, true);
  return oracle;
}

std::string solved(std::string_view game, uint64_t max) {
  const Rules rules = parse_game(game).rules;
  return rules ? build_heaps(*rules, max, {}, nullptr)
               : build_twofour(static_cast<int64_t>(max), {}, nullptr);
}

std::string content_of(std::string_view table) {
  const TableImage image(table, "table");
  std::string content;
  for (uint64_t block = 0; block < image.block_count(); ++block) content += image.decode(block);
  return content;
}

std::string table_of(const Header& header, std::string_view content) {
  BlockWriter writer(0, header.block_shift);
  writer.append(content);
  return encode_table(header, writer.take_frames());
}

void reseal(std::string& table) {
  if (table.size() < 128) return;
  const auto put_checksum = [&table](size_t at, size_t from, size_t to) {
    std::string sum;
    append_little(sum, checksum(std::string_view(table).substr(from, to - from)));
    table.replace(at, sum.size(), sum);
  };
  const size_t index_end = std::min<size_t>(table.size(), 128 + size_t{load_little<uint32_t>(&table[124])});
  for (size_t entry = 128, start = index_end; entry + 16 <= index_end; entry += 16) {
    const auto end = load_little<uint64_t>(&table[entry]);
    if (end < start || end > table.size()) break;
    put_checksum(entry + 8, start, end);
    start = end;
  }
  put_checksum(104, 120, index_end);
  put_checksum(112, 0, 112);
}

State state_of(const literal::Piles& piles) {
  State state;
  for (const auto [count, owner] : piles) ++state[owner < 0 ? Pile::theirs : pile_of(count)];
  return state;
}

std::ostream& operator<<(std::ostream& stream, const Result& result) {
  return stream << result.out.size() << " bytes " << quote(result.out) << ", error: " << result.error;
}

Result attempt(const std::function<void()>& call) {
  try {
    call();
    return {};
  } catch (const Error& error) {
    return {"", error.what(), "", error.fault()};
  }
}

Result capture(std::string_view input, const std::function<void(Source&, Output&, const Notify&)>& call) {
  const MemoryFile in(input);
  const MemoryFile written("");
  Source source(in.descriptor, "in");
  Output out(written.descriptor, "out");
  std::string notes;
  Result result =
      attempt([&] { call(source, out, [&notes](const std::string& note) { notes += note + '\n'; }); });
  out.flush();
  result.out.resize(static_cast<size_t>(::lseek(written.descriptor, 0, SEEK_END)));
  if (::pread(written.descriptor, result.out.data(), result.out.size(), 0) < 0) fail_errno("read", "out");
  result.notes = notes;
  return result;
}

Result solve_text(std::string_view game, std::string_view input, std::optional<Isa> fast_path, int threads) {
  return capture(input, [=](Source& source, Output& out, const Notify& notify) {
    with_oracle(game, [&](const auto& oracle) { solve(oracle, source, out, {fast_path, threads, notify}); });
  });
}

Result solve_text_strictly(std::string_view game, std::string_view input) {
  return capture(input, [=](Source& source, Output& out, const Notify&) {
    with_oracle(game, [&](const auto& oracle) { solve_strictly(oracle, source, out); });
  });
}

Result analyze_text(std::string_view game, std::string_view input, bool json) {
  return capture(input, [=](Source& source, Output& out, const Notify& notify) {
    const auto analyze_line = [&](Lexer& lexer) {
      with_oracle(game, [&](const auto& oracle) { analyze(oracle, lexer, json, out); });
    };
    if (!analyze_lines(source, false, json, out, notify, analyze_line)) {
      fail(Fault::bad_input, "a line was bad");
    }
  });
}

std::string repeat(std::string_view text, size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace fg

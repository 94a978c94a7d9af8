// No move changes the number of piles, so each number is one thread's task, and one part of the table.
#include "generator/build.h"

#include <cstring>

#include "base/error.h"
#include "base/threads.h"
#include "generator/twofour/row_solver.h"
#include "generator/twofour/threshold.h"
#include "runtime/games/twofour_oracle.h"

namespace fg {
namespace {

// Writes a row in the order of place_in_row(). The solver has it the other way round.
void pack_row(std::span<const int8_t> by_theirs, char* packed) {
  const size_t twos = by_theirs.size() - 1;
  if (twos > 2 && std::memcmp(&by_theirs[1], &by_theirs[2], twos - 2) != 0) {
    fail(Fault::system, "a row's residuals vary between its ends, which the format cannot hold");
  }
  packed[0] = by_theirs[twos];
  packed[1] = by_theirs[twos / 2];
  packed[2] = by_theirs[0];
}

Part solve_part(int64_t piles, uint64_t offset, Isa isa) {
  RowSolver solver(piles, isa);
  BlockWriter writer(offset);
  std::string layer;
  for (int64_t deficit = 0; deficit <= piles; ++deficit) {
    solver.solve_layer(deficit);
    layer.resize(rows_in_layer(piles, deficit) * kRowBytes);
    char* packed = layer.data();
    for_each_row(piles, deficit, [&](const State& row) {
      pack_row(solver.residuals(row), packed);
      packed += kRowBytes;
    });
    writer.append(layer);
  }
  return writer.take_part();
}

std::vector<std::string> solve_frames(int64_t most_piles, const Job& job, const Checkpoint* checkpoint) {
  std::vector<Part> parts(static_cast<size_t>(most_piles) + 1);
  std::vector<uint64_t> offsets = {0};  // of each part in the content, and of the end
  for (int64_t piles = 0; piles <= most_piles; ++piles) {
    offsets.push_back(offsets.back() + opening_count(piles) * kRowBytes);
  }
  std::atomic<uint64_t> bytes_done = 0;
  parallel_for(parts.size(), job.threads, [&](uint64_t task) {
    const uint64_t number = parts.size() - 1 - task;  // largest first, so that the threads finish together
    const auto piles = static_cast<int64_t>(number);
    const uint64_t offset = offsets[number];
    const uint64_t end = offsets[number + 1];
    const auto sound = [&](const Part& part) { return part.covers(offset, end); };
    auto saved = checkpoint != nullptr ? checkpoint->load(number, sound) : std::nullopt;
    parts[number] = saved ? std::move(*saved) : solve_part(piles, offset, job.isa);
    if (checkpoint != nullptr && !saved) checkpoint->save(number, parts[number]);
    job.progress(static_cast<double>(bytes_done += end - offset) / static_cast<double>(offsets.back()));
  });
  BlockWriter writer;
  for (Part& part : parts) writer.append(std::move(part));
  return writer.take_frames();
}

// The proof reads the values back from the encoded table, so it is about the very bytes that ship.
std::optional<Repetition> prove_from(const std::string& file, int64_t most_piles) {
  const Table table(file, "the new table");
  const TwoFourOracle oracle(table);
  return prove_threshold([&oracle](const State& state) { return oracle.residual(state); }, most_piles);
}

}  // namespace

std::string build_twofour(int64_t most_piles, const Job& job, const Checkpoint* checkpoint) {
  const std::vector<std::string> frames = solve_frames(most_piles, job, checkpoint);
  Header header{.rules = std::nullopt, .max = static_cast<uint64_t>(most_piles)};
  header.repetition = prove_from(encode_table(header, frames), most_piles);
  return encode_table(header, frames);
}

uint64_t memory_for_twofour(int64_t most_piles, int threads) {
  const auto solvers = static_cast<uint64_t>(std::min<int64_t>(threads, most_piles + 1));
  const uint64_t loose_ends = static_cast<uint64_t>(most_piles) << (kBlockShift + 1);
  const uint64_t compressed = row_count(most_piles) * kRowBytes / 100;
  return solvers * RowSolver::bytes_needed(most_piles) + loose_ends + 2 * compressed;
}

}  // namespace fg

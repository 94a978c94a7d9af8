// No move changes the number of piles, so each number is one thread's task, and one part of the table.
#include "generator/store/build.h"

#include <atomic>

#include "generator/twofour/row_solver.h"
#include "generator/twofour/solve.h"
#include "generator/twofour/threshold.h"
#include "os/threads.h"
#include "runtime/twofour/oracle.h"

namespace fg {
namespace {

constexpr uint64_t kProofCacheBytes = 256 << 10;  // the proof reads only the smallest games

Part solve_part(int64_t piles, uint64_t offset, Isa isa) {
  BlockWriter writer(offset);
  solve_piles(piles, isa, [&writer](std::string_view layer) { writer.append(layer); });
  return writer.take_part();
}

std::vector<std::string> solve_frames(int64_t max_piles, const Job& job, const Checkpoint* checkpoint) {
  std::vector<Part> parts(static_cast<size_t>(max_piles) + 1);
  std::vector<uint64_t> offsets = {0};  // of each part in the content, and of the end
  for (int64_t piles = 0; piles <= max_piles; ++piles) {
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
std::optional<int64_t> prove_from(const std::string& file, int64_t max_piles) {
  const Table table(file, "the new table", nullptr, kProofCacheBytes);
  const TwoFourOracle oracle(table);
  return prove_threshold([&oracle](const State& state) { return oracle.residual(state); }, max_piles);
}

}  // namespace

std::string build_twofour(int64_t max_piles, const Job& job, const Checkpoint* checkpoint) {
  const std::vector<std::string> frames = solve_frames(max_piles, job, checkpoint);
  TwoFourContent content{.max_piles = max_piles};
  const auto encode = [&] {
    return encode_table({.header = {content}, .block = [&](uint64_t i) { return frames[i]; }, .level = {}});
  };
  content.threshold = prove_from(encode(), max_piles);
  return encode();
}

uint64_t memory_for_twofour(int64_t max_piles, int threads) {
  const auto solvers = static_cast<uint64_t>(std::min<int64_t>(threads, max_piles + 1));
  const uint64_t loose_ends = static_cast<uint64_t>(max_piles) << (kBlockShift + 1);
  const uint64_t compressed = row_count(max_piles) * kRowBytes / 100;
  const uint64_t each_solver = RowSolver::bytes_needed(max_piles) + Compressor::kMemoryBytes;
  return solvers * each_solver + loose_ends + 2 * compressed + kProofCacheBytes;
}

}  // namespace fg

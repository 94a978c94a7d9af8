#include "generator/store/build.h"
#include "generator/store/payloads.h"
#include "generator/store/table_writer.h"
#include "generator/twofour/row_solver.h"
#include "generator/twofour/solve.h"
#include "generator/twofour/threshold.h"
#include "runtime/twofour/oracle.h"

namespace fg {
namespace {

constexpr uint64_t kProofCacheBytes = 256 << 10;  // the proof reads only the smallest games
constexpr uint64_t kTableBlockBytes = uint64_t{1} << kBlockShift;

// Adds content to a part whose head, the bytes before its first block, has this size when it is full.
void add_content(std::string_view content, uint64_t head_bytes, Compressor& compressor, PilesPart& part) {
  while (!content.empty()) {
    const bool is_head = part.head.size() < head_bytes;
    std::string& bytes = is_head ? part.head : part.tail;
    const auto taken = content.substr(0, (is_head ? head_bytes : kTableBlockBytes) - bytes.size());
    bytes += taken;
    content.remove_prefix(taken.size());
    if (part.tail.size() < kTableBlockBytes) continue;
    part.frames.push_back(compressor.compress(part.tail));
    part.tail.clear();
  }
}

PilesPart load_or_solve(const PilesTask& task, const Checkpoint* checkpoint) {
  const auto number = static_cast<uint64_t>(task.piles);
  const uint64_t head_bytes = std::min(task.end - task.offset, -task.offset % kTableBlockBytes);
  const auto fits = [&, rest = task.end - task.offset - head_bytes](const PilesPart& part) {
    return part.head.size() == head_bytes && part.frames.size() == rest / kTableBlockBytes &&
           part.tail.size() == rest % kTableBlockBytes;
  };
  auto saved = checkpoint != nullptr ? checkpoint->load<PilesPart>(number, fits) : std::nullopt;
  if (saved) return std::move(*saved);
  PilesPart part;
  Compressor compressor;
  task.solve([&](std::string_view layer) { add_content(layer, head_bytes, compressor, part); });
  if (checkpoint != nullptr) checkpoint->save(number, part);
  return part;
}

std::vector<std::string> solve_frames(int64_t max_piles, const Job& job, const Checkpoint* checkpoint) {
  std::vector<PilesPart> parts(static_cast<size_t>(max_piles) + 1);
  solve_twofour(max_piles, job, [&](const PilesTask& task) {
    parts[static_cast<size_t>(task.piles)] = load_or_solve(task, checkpoint);
  });
  PilesPart all;
  Compressor compressor;
  for (PilesPart& part : parts) {
    add_content(std::exchange(part.head, {}), 0, compressor, all);
    std::ranges::move(part.frames, std::back_inserter(all.frames));
    add_content(std::exchange(part.tail, {}), 0, compressor, all);
  }
  if (!all.tail.empty()) all.frames.push_back(compressor.compress(all.tail));
  return std::move(all.frames);
}

// The proof reads the values back from the encoded table, so it is about the very bytes that ship.
std::optional<int64_t> prove_from(const std::string& file, int64_t max_piles) {
  const Table table(file, "the new table", nullptr, kProofCacheBytes);
  const TwoFourOracle oracle(table);
  return prove_threshold([&](const State& state) { return oracle.residual(state); }, max_piles);
}

}  // namespace

std::string build_twofour(int64_t max_piles, const Job& job, const Checkpoint* checkpoint) {
  const std::vector<std::string> frames = solve_frames(max_piles, job, checkpoint);
  uint64_t frame_bytes = 0;
  for (const std::string& frame : frames) frame_bytes += frame.size();
  TwoFourContent content{.max_piles = max_piles};
  const auto encode = [&] {
    return encode_table({.header = {content}, .block = [&](uint64_t i) { return frames[i]; }, .level = {}},
                        frame_bytes);
  };
  content.threshold = prove_from(encode(), max_piles);
  return encode();
}

uint64_t memory_for_twofour(int64_t max_piles, int threads) {
  const auto solvers = static_cast<uint64_t>(std::min<int64_t>(threads, max_piles + 1));
  const uint64_t heads_and_tails = static_cast<uint64_t>(max_piles) << (kBlockShift + 1);
  const uint64_t compressed = row_count(max_piles) * kRowBytes / 100;
  const uint64_t each_solver = RowSolver::bytes_needed(max_piles) + Compressor::kMemoryBytes;
  return solvers * each_solver + heads_and_tails + 3 * compressed + kProofCacheBytes;
}

}  // namespace fg

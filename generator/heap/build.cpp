#include "generator/build.h"

#include <algorithm>
#include <chrono>

#include "base/bytes.h"
#include "generator/heap/heap_solver.h"
#include "generator/heap/period.h"
#include "tables/contest.h"

namespace fg {
namespace {

using Clock = std::chrono::steady_clock;

// Part k of a checkpoint holds values from heap k * kPartHeaps on, two bytes each, as its head. The last part
// is saved again as it grows.
constexpr uint64_t kPartHeaps = uint64_t{1} << 18;
constexpr auto kSaveInterval = std::chrono::milliseconds(500);
// The most heaps between two looks at the clock.
constexpr uint64_t kLongestStep = 4096;

std::string to_bytes(std::span<const Grundy> values, uint64_t value_bytes) {
  std::string bytes;
  for (const Grundy value : values) {
    value_bytes == 1 ? append_little(bytes, static_cast<uint8_t>(value)) : append_little(bytes, value);
  }
  return bytes;
}

// At the start of a part, takes what the checkpoint has of it. False if that is nothing.
bool restore(HeapSolver& solver, uint64_t count, const Checkpoint* checkpoint) {
  if (checkpoint == nullptr || solver.values().size() % kPartHeaps != 0) return false;
  const auto saved = checkpoint->load(solver.values().size() / kPartHeaps, [](const Part& part) {
    return !part.head.empty() && part.head.size() % 2 == 0 && part.head.size() <= 2 * kPartHeaps;
  });
  for (size_t at = 0; saved && at < saved->head.size() && solver.values().size() < count; at += 2) {
    solver.append(load_little<Grundy>(&saved->head[at]));
  }
  return saved.has_value();
}

void save_last_part(std::span<const Grundy> values, const Checkpoint& checkpoint) {
  const uint64_t number = (values.size() - 1) / kPartHeaps;
  checkpoint.save(number, {to_bytes(values.subspan(number * kPartHeaps), 2)});
}

std::optional<Repetition> solve(HeapSolver& solver, const Octal& rules, uint64_t count, const Job& job,
                                const Checkpoint* checkpoint) {
  std::optional<Repetition> repetition;
  uint64_t next_proof = contest::kMostTotalLength + 1;
  Clock::time_point next_save = Clock::now() + kSaveInterval;
  for (bool done = false; !done;) {
    const bool restored = restore(solver, count, checkpoint);
    if (!restored) {
      const uint64_t step_end = (solver.values().size() / kLongestStep + 1) * kLongestStep;
      solver.solve_until(std::min({count, next_proof, step_end}));
    }
    const uint64_t known = solver.values().size();
    if (known >= std::min(next_proof, count)) {
      repetition = prove_period(rules, solver.reversed());
      next_proof = known + known / 8;
    }
    done = repetition || known == count;
    if (checkpoint != nullptr && !restored &&
        (done || known % kPartHeaps == 0 || Clock::now() >= next_save)) {
      save_last_part(solver.values(), *checkpoint);
      next_save = Clock::now() + kSaveInterval;
    }
    job.progress(static_cast<double>(known) / static_cast<double>(count));
  }
  return repetition;
}

std::vector<std::string> compress(std::span<const Grundy> values, uint64_t value_bytes) {
  BlockWriter writer;
  for (size_t at = 0; at < values.size(); at += kPartHeaps) {
    writer.append(to_bytes(values.subspan(at, std::min(kPartHeaps, values.size() - at)), value_bytes));
  }
  return writer.take_frames();
}

}  // namespace

std::string build_heaps(const Octal& rules, uint64_t longest_heap, const Job& job,
                        const Checkpoint* checkpoint) {
  Header header{.rules = rules, .max = longest_heap};
  std::vector<std::string> frames;
  {
    HeapSolver solver(rules, longest_heap, job);
    header.repetition = solve(solver, rules, longest_heap + 1, job, checkpoint);
    // The table ends where the proof does, wherever the solver happened to look for it.
    if (header.repetition) {
      const uint64_t needed = std::max(heap_to_prove(rules, *header.repetition), contest::kMostTotalLength);
      header.max = std::min(longest_heap, needed);
    }
    const auto values = solver.values().first(header.max + 1);
    const auto largest = std::ranges::max_element(values);
    header.largest_value = *largest;
    header.largest_value_heap = static_cast<uint64_t>(largest - values.begin());
    frames = compress(values, header.value_bytes());
  }
  return encode_table(header, frames);
}

// The values, their mirror, and the compressed blocks.
uint64_t memory_for_heaps(uint64_t longest_heap) { return 3 * sizeof(Grundy) * longest_heap; }

}  // namespace fg

#include "generator/store/build.h"

#include <chrono>

#include "base/overloaded.h"
#include "base/text.h"
#include "os/atomic_file.h"
#include "os/memory.h"

namespace fg {
namespace {

std::string describe_proof(const Content& content) {
  return match(
      content,
      [](const TwoFourContent& rows) {
        return rows.threshold ? concat("threshold ", *rows.threshold, " proved") : "no threshold proved";
      },
      [](const HeapContent& heaps) {
        const auto period = heaps.period();
        return period ? concat("preperiod ", period->preperiod, " and period ", period->length, " proved")
                      : "no period proved";
      });
}

}  // namespace

std::string build(const Game& game, uint64_t max, const std::string& path,
                  const std::optional<std::string>& checkpoint_folder, const Job& job) {
  const auto start = std::chrono::steady_clock::now();
  const auto piles = static_cast<int64_t>(max);
  require_memory(match(
      game.kind, [&](TwoFour) { return memory_for_twofour(piles, job.threads); },
      [&](const HeapGame&) { return memory_for_heaps(max); }));
  require_replaceable(path);
  const auto checkpoint =
      checkpoint_folder ? std::make_unique<Checkpoint>(*checkpoint_folder, game.code, job) : nullptr;

  const std::string bytes = match(
      game.kind, [&](TwoFour) { return build_twofour(piles, job, checkpoint.get()); },
      [&](const HeapGame& heaps) { return build_heaps(heaps.rules, max, job, checkpoint.get()); });
  const Content content = decode_header(bytes, path).content;
  replace_file(path, bytes);

  const auto centiseconds = (std::chrono::steady_clock::now() - start) / std::chrono::milliseconds(10);
  return concat(printable(path), ": ", counted(states_of(content), "state"), ", ", bytes.size(), " bytes, ",
                centiseconds / 100, '.', centiseconds / 10 % 10, centiseconds % 10, " seconds; ",
                describe_proof(content), '\n');
}

}  // namespace fg

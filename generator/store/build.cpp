#include "generator/store/build.h"

#include "base/overloaded.h"
#include "generator/store/heap_table.h"
#include "os/atomic_file.h"
#include "os/memory.h"

namespace fg {
namespace {

std::string describe_proof(const Content& content) {
  if (const auto* rows = std::get_if<TwoFourContent>(&content)) {
    return rows->threshold ? concat("threshold ", *rows->threshold, " proved") : "no threshold proved";
  }
  const auto period = std::get<HeapContent>(content).period();
  return period ? concat("preperiod ", period->preperiod, " and period ", period->length, " proved")
                : "no period proved";
}

}  // namespace

std::string build(const BuildRequest& request, Job job) {
  const Deadline deadline(request.time_limit);
  if (request.earlier) require_game(*request.earlier, request.game);
  const auto piles = static_cast<int64_t>(request.max);
  job.threads = threads_that_fit(job.threads, [&](int threads) {
    return match(
        request.game.kind, [&](TwoFour) { return memory_for_twofour(piles, threads); },
        [&](const HeapGame&) { return memory_for_heaps(request.max); });
  });
  // The checkpoint comes first, as the table may be in its folder.
  const auto checkpoint = request.checkpoint_folder ? std::make_unique<Checkpoint>(*request.checkpoint_folder,
                                                                                   request.game.code, job)
                                                    : nullptr;
  require_replaceable(request.path);

  const Header header = match(
      request.game.kind,
      [&](TwoFour) {
        const std::string bytes = build_twofour(piles, job, checkpoint.get());
        replace_file(request.path, bytes);
        return decode_header(bytes, request.path);
      },
      [&](const HeapGame& heaps) {
        const SolvedHeaps solved =
            build_heaps(heaps.rules, request.max, job, checkpoint.get(), request.earlier.get(), deadline);
        return save_table(heap_table(solved, request.heap_format, job.threads), request.path);
      });

  const auto centiseconds = static_cast<int64_t>(deadline.elapsed() / std::chrono::milliseconds(10));
  return concat(printable(request.path), ": ", counted(states_of(header.content), "state"), ", ",
                header.file_bytes, " bytes, ", centiseconds / 100, '.', centiseconds / 10 % 10,
                centiseconds % 10, " seconds; ", describe_proof(header.content), '\n');
}

}  // namespace fg

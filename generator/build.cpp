#include "generator/build.h"

#include <chrono>

#include "base/text.h"
#include "generator/memory.h"
#include "generator/store/atomic_file.h"

namespace fg {
namespace {

std::string describe_proof(const Header& header) {
  const auto& repetition = header.repetition;
  if (!repetition) return header.rules ? "no period proved" : "no threshold proved";
  if (!header.rules) return concat("threshold ", repetition->start, " proved");
  return concat("preperiod ", repetition->start, " and period ", repetition->period, " proved");
}

}  // namespace

std::string build(const Rules& rules, uint64_t max, const std::string& path,
                  const std::optional<std::string>& checkpoint_folder, const Job& job) {
  const auto start = std::chrono::steady_clock::now();
  const auto piles = static_cast<int64_t>(max);
  require_memory(rules ? memory_for_heaps(max) : memory_for_twofour(piles, job.threads));
  require_replaceable(path);
  const auto checkpoint =
      checkpoint_folder ? std::make_unique<Checkpoint>(*checkpoint_folder, rules, job) : nullptr;

  const std::string bytes =
      rules ? build_heaps(*rules, max, job, checkpoint.get()) : build_twofour(piles, job, checkpoint.get());
  const Header header = TableImage(bytes, path).header();
  replace_file(path, bytes);

  const auto centiseconds = (std::chrono::steady_clock::now() - start) / std::chrono::milliseconds(10);
  return concat(printable(path), ": ", counted(header.states(), "state"), ", ", bytes.size(), " bytes, ",
                centiseconds / 100, '.', centiseconds / 10 % 10, centiseconds % 10, " seconds; ",
                describe_proof(header), '\n');
}

}  // namespace fg

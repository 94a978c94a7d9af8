// Repeating the proof of a heap game's period, and checking the figures that its table records.
#include <algorithm>
#include <cstring>

#include "base/error.h"
#include "generator/verify/heap_values.h"
#include "generator/verify/verify.h"
#include "runtime/heap/oracle.h"

namespace fg {
namespace {

using Values = std::span<const Grundy>;

// Whether G(n + shift) = G(n) for `count` heaps from `first` on.
bool repeats(Values values, uint64_t first, uint64_t count, uint64_t shift) {
  return std::ranges::equal(values.subspan(first, count), values.subspan(first + shift, count));
}

Period reaching_back(Values values, uint64_t length) {
  uint64_t first = values.size() - length;
  while (first > 0 && values[first - 1] == values[first - 1 + length]) --first;
  return {.preperiod = first, .length = length};
}

// A period that Guy and Smith's theorem proves repeats the later half of the values, and the least shift that
// does so divides it. memmem() finds that shift in linear time.
std::optional<Period> guy_smith_period(const HeapRules& rules, Values values) {
  if (rules.unequal_parts) return std::nullopt;
  const std::vector<Grundy> reversed(values.rbegin(), values.rend());
  const auto* bytes = reinterpret_cast<const char*>(reversed.data());
  const size_t half = values.size() / 2 * sizeof(Grundy);
  for (size_t from = sizeof(Grundy); from < values.size_bytes(); ++from) {
    const void* match = memmem(bytes + from, values.size_bytes() - from, bytes, half);
    if (match == nullptr) break;
    from = static_cast<size_t>(static_cast<const char*>(match) - bytes);
    if (from % sizeof(Grundy) != 0) continue;
    const Period period = reaching_back(values, from / sizeof(Grundy));
    return heap_to_prove(rules, period) < values.size() ? std::optional(period) : std::nullopt;
  }
  return std::nullopt;
}

// The values must repeat with this length for good, so that the least period divides it.
Period least_period(Values values, Period period) {
  uint64_t length = period.length;
  for (uint64_t factor = 2, rest = period.length; rest > 1; ++factor) {
    if (factor * factor > rest) factor = rest;
    for (; rest % factor == 0; rest /= factor) {
      const uint64_t shorter = length / factor;
      if (repeats(values, values.size() - length, length - shorter, shorter)) length = shorter;
    }
  }
  return reaching_back(values, length);
}

// The theorem's m: the least that is above 2D + t, and has its D + t values in the period.
uint64_t window_end(const HeapContent& content) {
  const uint64_t depth = content.sparse ? content.sparse->depth : 0;
  const uint64_t window = depth + content.rules.max_take();
  return std::max(depth + window + 1, content.proof->period.preperiod + window);
}

template <class... Reason>
[[noreturn]] void refuse_window(const std::string& name, const Reason&... reason) {
  fail(Fault::bad_input, name, " is wrong: its window proves no period, as ", reason...);
}

// The theorem's conditions. The values end before m + p, and `found` has their true figures.
void check_window(const HeapContent& content, Values values, const std::optional<SparseSpace>& found,
                  const std::string& name) {
  const uint64_t length = content.proof->period.length;
  const uint64_t depth = found ? content.sparse->depth : 0;
  if (!found && content.rules.may_split()) {
    refuse_window(name, "there is no mask");
  }
  if (found && found->counts_parity && length % 2 != 0) refuse_window(name, "the period is odd");
  if (found && found->last_rare_heap > depth) refuse_window(name, "heap ", found->last_rare_heap, " is rare");
  if (found && found->depth > depth) refuse_window(name, "a value needs a split of depth ", found->depth);
  const uint64_t window = depth + content.rules.max_take();
  if (!repeats(values, window_end(content) - window, window, length)) {
    refuse_window(name, "it does not repeat");
  }
}

void check_figures(const HeapContent& content, Values values, const std::optional<SparseSpace>& found,
                   const std::string& name) {
  const auto largest = std::ranges::max_element(values);
  if (*largest != content.largest_value ||
      static_cast<uint64_t>(largest - values.begin()) != content.largest_value_heap) {
    fail(Fault::bad_input, name, " is wrong: its header misstates the largest value");
  }
  if (found != content.sparse) {
    fail(Fault::bad_input, name, " is wrong: its header misstates the sparse space, which has ",
         counted(found->rare_heaps, "rare heap"), ", the last at ", found->last_rare_heap, ", and the depth ",
         found->depth);
  }
  if (found && content.proof && found->rare_heaps != 0 &&
      found->last_rare_heap >= content.proof->period.preperiod) {
    fail(Fault::bad_input, name, " is wrong: it records a last rare heap, but the period holds one");
  }
}

std::string describe(const std::optional<Period>& period) {
  return period ? concat("period ", period->length, " from ", period->preperiod) : "no repetition";
}

}  // namespace

std::string verify_heaps(const Table& table, const Job& job) {
  const HeapOracle oracle(table);
  const HeapContent& content = oracle.content();
  const bool by_window = content.proof && content.proof->kind == ProofKind::window;
  uint64_t heaps = content.longest_heap + 1;
  if (by_window) {
    const bool is_too_deep = content.sparse && content.sparse->depth >= heaps;
    const uint64_t needed = window_end(content) + content.proof->period.length;
    if (is_too_deep || needed > heaps) refuse_window(table.name(), "it ends past the table");
    heaps = std::max(needed, content.stored_heaps);
  }
  std::vector<Grundy> values(heaps);
  for (uint64_t heap = 0; heap < heaps; ++heap) values[heap] = oracle.grundy(heap);

  const std::optional<SparseSpace> found = check_values(content, values, table.name(), job);
  if (by_window) check_window(content, values, found, table.name());
  const std::optional<Period> proved =
      by_window ? least_period(values, content.proof->period) : guy_smith_period(content.rules, values);
  if (proved != content.period()) {
    fail(Fault::bad_input, table.name(), " is wrong: it records ", describe(content.period()),
         ", but its values prove ", describe(proved));
  }
  check_figures(content, values, found, table.name());
  return concat("values: ", counted(values.size(), "heap"),
                ", each the least value that its moves lack\nproof: ",
                proved ? concat("preperiod ", proved->preperiod, " and period ", proved->length, " hold")
                       : "none in this range",
                '\n');
}

}  // namespace fg

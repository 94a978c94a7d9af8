// A state's key is its place in the box, with the last coordinate changing fastest. Where the source has a
// choice of layouts, each is written and the shortest is kept.
#include "generator/export/lookup.h"

#include <algorithm>

#include "base/error.h"
#include "base/overloaded.h"
#include "runtime/heap/oracle.h"
#include "runtime/twofour/oracle.h"

namespace fg {
namespace {

// The states that the source lists, in order of key, and the function's result for each.
struct Entries {
  std::vector<int64_t> keys, results;

  void add(uint64_t key, int64_t result) {
    if (keys.size() == kMaxSourceNumbers) {
      fail(Fault::usage, "the table is too large for source: it needs more than ", kMaxSourceNumbers,
           " numbers");
    }
    keys.push_back(static_cast<int64_t>(key));
    results.push_back(result);
  }

  // The results by key.
  std::vector<int64_t> spread(uint64_t box, int64_t elsewhere) const {
    std::vector<int64_t> all(box, elsewhere);
    for (size_t i = 0; i < keys.size(); ++i) all[static_cast<size_t>(keys[i])] = results[i];
    return all;
  }
};

// A function that has checked its arguments, and has the state's key in the variable `key`.
struct Prologue {
  SourceWriter source;
  std::string heading, key;
  uint64_t box;  // the number of keys

  std::string finish(std::string_view result) {
    source.statement(concat("return ", result));
    return source.finish(heading);
  }
};

std::string shorter(std::string one, std::string other) { return other.size() < one.size() ? other : one; }

std::string all_values(Prologue code, const Entries& all) {
  return code.finish(code.source.array("table", all.results).at(code.key));
}

std::string losers_as_list(Prologue code, const Entries& losers) {
  return code.finish(losers.keys.empty() ? "0 > 1"
                                         : code.source.sorted_list("list", losers.keys, code.key).found);
}

std::string losers_as_bits(Prologue code, const Entries& losers) {
  return code.finish(code.source.packed_array("bits", losers.spread(code.box, 0)).at(code.key) + " == 1");
}

std::string all_losers(const Prologue& code, const Entries& losers) {
  const std::string list = losers_as_list(code, losers);
  return code.box <= kMaxSourceNumbers ? shorter(list, losers_as_bits(code, losers)) : list;
}

std::string heap_lookup(const HeapOracle& oracle, const LookupRequest& request) {
  const uint64_t wanted = request.last.value_or(oracle.longest_heap());
  if (wanted > oracle.longest_heap()) oracle.fail_past_table(wanted);
  const auto [preperiod, period] = oracle.content().period().value_or(Period{});
  const bool folds = period != 0 && wanted + 1 >= preperiod + period;
  const uint64_t heaps = folds ? preperiod + period : wanted + 1;

  const Game game = game_of(oracle.content());
  const bool is_real = std::get<HeapGame>(game.kind).lengths == Lengths::real;
  Prologue code{.source = lookup_writer(request, {"heap"}),
                .heading = concat(title_of(oracle.table()), ", from foregone-gen: ",
                                  request.losing ? "whether the player to move loses" : "the Grundy value of",
                                  request.losing && !is_real ? " a single heap"
                                  : is_real                  ? " a log"
                                                             : " a heap",
                                  folds ? " of any size." : concat(" of up to ", wanted, '.'),
                                  is_real ? " Give the integer part of its length." : ""),
                .key = "heap",
                .box = heaps};
  if (folds) {
    code.source.fail_when("heap < 0", "the heap is negative");
    code.source.comment(
        concat("Proved: the values repeat with period ", period, " from heap ", preperiod, " on."));
    code.source.when(concat("heap >= ", heaps),
                     preperiod == 0 ? concat("heap %= ", period)
                                    : concat("heap = ", preperiod, " + (heap - ", preperiod, ") % ", period));
  } else {
    code.source.fail_when(concat("heap < 0 || heap > ", wanted), concat("the table has heaps 0 to ", wanted));
  }

  Entries entries;
  for (uint64_t heap = 0; heap < heaps; ++heap) {
    const Grundy value = oracle.grundy(heap);
    if (!request.losing || value == 0) entries.add(heap, request.losing ? 1 : value);
  }
  return request.losing ? all_losers(code, entries) : all_values(code, entries);
}

}  // namespace

SourceWriter lookup_writer(const LookupRequest& request, std::vector<std::string> parameters) {
  return {request.language, request.losing ? "bool" : "long long", request.losing ? "loses" : "value",
          std::move(parameters)};
}

void warn_if_long(std::string_view source, std::string_view advice, const Notify& warn) {
  constexpr size_t kContestSourceBytes = 50'000;
  if (source.size() <= kContestSourceBytes) return;
  warn(concat("warning: the source has ", source.size(), " bytes, and some contest sites take at most ",
              kContestSourceBytes, advice));
}

std::string title_of(const Table& table) {
  constexpr size_t kMaxLength = 60;
  const std::string name = describe(game_of(table.content()));
  return name.size() > kMaxLength ? name.substr(0, kMaxLength) + "..." : name;
}

std::string lookup_source(const Table& table, const LookupRequest& request) {
  return match(
      table.content(), [&](const TwoFourContent&) { return twofour_lookup(TwoFourOracle(table), request); },
      [&](const HeapContent&) { return heap_lookup(HeapOracle(table), request); },
      [](const RulesContent&) -> std::string {
        fail(Fault::usage, "this does not take a table that was built from rules");
      });
}

}  // namespace fg

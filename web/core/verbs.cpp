#include "web/core/verbs.h"

#include "base/bytes.h"
#include "base/error.h"
#include "generator/heap/solve.h"
#include "runtime/contest/limits.h"
#include "runtime/contest/strict.h"
#include "runtime/report/info.h"
#include "runtime/solve/solve.h"
#include "runtime/twofour/words.h"
#include "web/core/replay.h"

namespace fg {
namespace {

/// One question being answered. A verb reads its arguments in order.
struct Call {
  Shelf& shelf;
  Question question;
  JsonObject& json;
  std::vector<std::string>& blobs;

  const std::string& word() {
    if (question.words.empty()) fail(Fault::usage, "an argument is missing");
    return std::exchange(question.words, question.words.subspan(1)).front();
  }

  uint64_t number() {
    const std::string& text = word();
    const auto value = parse_digits(text);
    if (!value) fail(Fault::usage, quote(text), " is not a whole number");
    return *value;
  }

  bool flag() { return word() == "true"; }
};

void add_table(Call& call) {
  const std::string& header = call.word();
  call.shelf.add(header, call.word());
}

void give_limits(Call& call) {
  call.json.add("fewestPiles", kContestLimits.piles.least).add("mostPiles", kContestLimits.piles.most);
}

void describe_game(Call& call) {
  const Game game = parse_game(call.word());
  const auto table = call.shelf.find(game);
  call.json.add("usualName", game_with_code(game.code).name).add("title", describe(game));
  const auto* heaps = std::get_if<HeapGame>(&game.kind);
  if (heaps == nullptr) return;
  call.json.add("rules", describe(heaps->rules));
  if (!table) return;
  call.json.add("figures",
                [&table](JsonObject& json) { add_figures(json, std::get<HeapContent>(table->content())); });
}

void pick_position(Call& call) {
  const OpenGame game = call.shelf.open(call.word());
  call.json.add("position", winnable_position(game.oracle, static_cast<uint32_t>(call.number())));
}

void replay(Call& call) {
  const OpenGame game = call.shelf.open(call.word());
  const std::string& start = call.word();
  const Seat first_mover = call.number() == 1 ? Seat::first : Seat::second;
  const uint64_t shown = call.number();
  const uint64_t listed = call.number();
  add_replay(call.json, game.oracle, {start, first_mover, call.question.words, shown, listed});
}

void list_openings(Call& call) {
  const OpenGame game = call.shelf.open("twofour");
  std::vector<State> openings;
  for_each_opening(static_cast<int64_t>(call.number()),
                   [&](const State& state) { openings.push_back(state); });
  call.json.add_each("openings", openings, [&game](JsonObject& json, const State& opening) {
    const int64_t margin = std::get<TwoFourOracle>(game.oracle).margin(opening);
    json.add("digits", joined(pile_sizes(opening), ""))
        .add("deficit", opening.deficit())
        .add("zeros", opening.zeros)
        .add("fours", opening.fours)
        .add("winner", static_cast<int>(winner(outcome_of_margin(margin), Seat::first)))
        .add("margin", concat(std::abs(margin)));
  });
}

// As on the command line, the answers before an error are kept.
void answer_batch(Call& call) {
  const OpenGame game = call.shelf.open(call.word());
  const std::string& name = call.word();
  Source source(call.word(), name);
  std::string& answers = call.blobs.emplace_back();
  Output out([&answers](std::string_view text) { answers += text; });
  std::vector<std::string> notes;
  std::optional<std::string> failure;
  try {
    if (call.flag()) {
      solve_strictly(game.oracle, source, out);
    } else {
      solve(game, source, out, {.notify = [&notes](const std::string& note) { notes.push_back(note); }});
    }
  } catch (const Error& error) {
    failure = error.what();
  }
  out.flush();
  call.json.add("notes", notes).add("failure", failure);
}

// Gives what add_table() takes.
void solve_game(Call& call) {
  const Game game = parse_game(call.word());
  const auto* heaps = std::get_if<HeapGame>(&game.kind);
  if (heaps == nullptr) fail(Fault::usage, describe(game), " is not a heap game");
  const SolvedHeaps solved = solve_heaps(heaps->rules, call.number(), {.progress = call.question.progress});
  call.blobs.push_back(encode_header({.content = solved.content, .format = kNewestFormat}));
  call.blobs.push_back(pack_values(solved.values, solved.content.value_bytes()));
}

// Of so many heaps from 0 up, in two bytes each.
void list_values(Call& call) {
  const OpenGame game = call.shelf.open(call.word());
  const auto& oracle = std::get<HeapOracle>(game.oracle);
  const uint64_t count = call.number();
  std::string& values = call.blobs.emplace_back();
  values.reserve(count * sizeof(Grundy));
  for (uint64_t heap = 0; heap < count; ++heap) append_little(values, oracle.grundy(heap));
}

struct Verb {
  std::string_view name;
  void (*run)(Call&);
};

constexpr std::array<Verb, 9> kVerbs = {{{"table", add_table},
                                         {"limits", give_limits},
                                         {"game", describe_game},
                                         {"random", pick_position},
                                         {"replay", replay},
                                         {"openings", list_openings},
                                         {"batch", answer_batch},
                                         {"solve", solve_game},
                                         {"values", list_values}}};

std::string object_text(const std::function<void(JsonObject&)>& fill) {
  return written_by([&fill](Output& out) { write_json(out, fill); });
}

Reply refusal(std::string_view message, bool needs_table = false) {
  return {object_text([=](JsonObject& json) { json.add("error", message).add("needsTable", needs_table); }),
          {}};
}

}  // namespace

Reply answer(Shelf& shelf, const Question& question) {
  try {
    Reply reply;
    reply.json = object_text([&](JsonObject& json) {
      Call call{shelf, question, json, reply.blobs};
      const std::string& name = call.word();
      const auto verb = std::ranges::find(kVerbs, name, &Verb::name);
      if (verb == kVerbs.end()) fail(Fault::usage, "unknown verb ", quote(name));
      verb->run(call);
    });
    return reply;
  } catch (const Error& error) {
    return refusal(error.what(),
                   error.fault() == Fault::missing_table || error.fault() == Fault::out_of_range);
  } catch (const std::bad_alloc&) {
    return refusal("there is too little memory");
  } catch (const std::exception& error) {
    return refusal(error.what());
  }
}

}  // namespace fg

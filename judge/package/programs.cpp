#include "judge/package/programs.h"

#include <algorithm>
#include <cassert>

#include "generator/export/lookup.h"
#include "judge/package/sources.h"

namespace fg {
namespace {

// A change to the right solution, and the winner that it then names. Some are no mistake in some games.
struct Mistake {
  std::string_view name, comment, right_code, wrong_code;
  Winner (*winner)(const Problem&, const ContestGame&);
};

Winner winner_by_xor(const ContestGame& heaps, const std::function<uint64_t(uint64_t)>& value) {
  uint64_t total = 0;
  for (const uint64_t heap : heaps) total ^= value(heap);
  return total != 0 ? Winner::first : Winner::second;
}

constexpr Mistake kHeapMistakes[] = {
    {"wins_cancel", "it knows only whether a heap is won or lost, and takes any two won heaps to cancel.",
     "total ^= value(heap)", "total ^= value(heap) != 0",
     [](const Problem& problem, const ContestGame& heaps) {
       return winner_by_xor(heaps, [&](uint64_t heap) { return problem.heaps().grundy(heap) != 0; });
     }},
    {"plays_nim", "it takes a heap's size for its value, as in Nim.", "total ^= value(heap)", "total ^= heap",
     [](const Problem&, const ContestGame& heaps) { return winner_by_xor(heaps, std::identity()); }},
    {"any_win_wins", "it takes one won heap to win the game, whatever the others are.",
     "total ^= value(heap)", "total |= value(heap)", [](const Problem& problem, const ContestGame& heaps) {
       const auto is_won = [&](uint64_t heap) { return problem.heaps().grundy(heap) != 0; };
       return std::ranges::any_of(heaps, is_won) ? Winner::first : Winner::second;
     }}};

constexpr Mistake kTwoFourMistakes[] = {
    {"odd_two", "it gives the odd two to player 1.", "mine = of_size[2] / 2", "mine = (of_size[2] + 1) / 2",
     [](const Problem& problem, const ContestGame& piles) {
       State state = opening_state(piles);
       std::swap(state.mine, state.theirs);
       return winner_by_margin(std::get<TwoFourOracle>(problem.game.oracle).margin(state));
     }}};

std::string template_for(const Problem& problem, std::string_view kind) {
  return std::string(
      problem_source(concat("templates/", problem.is_twofour() ? "twofour_" : "heaps_", kind, ".cpp")));
}

size_t find_in_template(const std::string& source, std::string_view text) {
  const size_t place = source.find(text);
  assert(place != std::string::npos);
  return place;
}

// Changes what follows "NAME = ".
void set_constant(std::string& source, std::string_view name, const std::string& value) {
  const std::string start = concat(name, " = ");
  const size_t first = find_in_template(source, start) + start.size();
  source.replace(first, source.find_first_of(",;", first) - first, value);
}

// A question mark is escaped too, as C++11 has trigraphs.
std::string string_literal(std::string_view word) {
  std::string literal = "\"";
  for (const char c : word) literal += concat(c == '"' || c == '\\' || c == '?' ? "\\" : "", c);
  return literal + '"';
}

}  // namespace

std::string validator(const Problem& problem) {
  const auto& [games, parts, length, total] = problem.limits;
  std::string source = template_for(problem, "validator");
  set_constant(source, "kMaxGames", concat(games));
  set_constant(source, problem.is_twofour() ? "kMaxPiles" : "kMaxHeaps", concat(parts));
  if (problem.is_twofour()) return source;
  set_constant(source, "kMaxLength", concat(length));
  set_constant(source, "kMaxTotal", concat(total.value_or(0)));
  return source;
}

PackageFiles submissions(const Problem& problem, const TestSet& tests) {
  std::string right = template_for(problem, "solution");
  for (size_t winner = 0; winner < problem.answers.size(); ++winner) {
    set_constant(right, std::array{"first_wins", "second_wins", "tie"}.at(winner),
                 string_literal(problem.answers[winner]));
  }
  const std::string lookup = lookup_source(
      *problem.game.table, {.last = problem.is_twofour() ? problem.limits.parts : problem.limits.length});
  const auto with_lookup = [&lookup](std::string source) {
    const size_t start = source.rfind('\n', find_in_template(source, "// the game's lookup goes here")) + 1;
    return source.replace(start, source.find('\n', start) + 1 - start, '\n' + lookup);
  };

  PackageFiles files = {{"accepted/lookup.cpp", with_lookup(right)}};
  for (const Mistake& mistake :
       problem.is_twofour() ? std::span<const Mistake>(kTwoFourMistakes) : kHeapMistakes) {
    const auto catches = [&](const ContestGame& game) {
      return mistake.winner(problem, game) != problem.winner(game);
    };
    if (std::ranges::none_of(
            tests, [&](const TestFile& file) { return std::ranges::any_of(file.games, catches); })) {
      continue;
    }
    std::string wrong = concat("// Wrong: ", mistake.comment, right.substr(right.find('\n')));
    wrong.replace(find_in_template(wrong, mistake.right_code), mistake.right_code.size(), mistake.wrong_code);
    files[concat("wrong_answer/", mistake.name, ".cpp")] = with_lookup(wrong);
  }
  return files;
}

}  // namespace fg

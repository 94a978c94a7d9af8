#include "runtime/analyze/analyze.h"
#include "runtime/games/twofour_words.h"
#include "runtime/input/positions.h"

namespace fg {
namespace {

constexpr int64_t kLongestLineOfPlay = 64;

struct Step {
  Move kind;
  PileMove piles;
  int64_t margin;
};

struct Analysis {
  int64_t margin;
  std::vector<Step> moves, line;
  bool line_ends_game;
};

Analysis study(const TwoFourOracle& oracle, TwoFourPosition position) {
  Analysis analysis{oracle.margin(position.state()), {}, {}, false};
  std::vector<RatedMove> moves = oracle.moves(position.state());
  for (const auto& [move, margin] : moves) analysis.moves.push_back({move, position.locate(move), margin});
  while (!moves.empty() && analysis.line.size() < kLongestLineOfPlay) {
    analysis.line.push_back({moves[0].move, position.locate(moves[0].move), moves[0].margin});
    position.play(analysis.line.back().piles);
    moves = oracle.moves(position.state());
  }
  analysis.line_ends_game = moves.empty();
  return analysis;
}

void write_json(const Analysis& analysis, Output& out) {
  out.print(R"({"outcome":")", outcome_word(analysis.margin), R"(","margin":)", analysis.margin,
            R"(,"moves":[)");
  for (const char* comma = ""; const Step& step : analysis.moves) {
    out.print(comma, R"({"from":)", step.piles.from, R"(,"to":)", step.piles.to, R"(,"margin":)", step.margin,
              R"(,"kind":")", pile_word(step.kind.from), '>', pile_word(step.kind.to), "\"}");
    comma = ",";
  }
  out.print(R"(],"line":[)");
  for (const char* comma = ""; const Step& step : analysis.line) {
    out.print(comma, R"({"from":)", step.piles.from, R"(,"to":)", step.piles.to, '}');
    comma = ",";
  }
  out.print(R"(],"line_complete":)", analysis.line_ends_game ? "true" : "false", "}\n");
}

void write_text(const Analysis& analysis, Output& out) {
  out.print("A ", describe_margin(analysis.margin), " for the player to move.\n");
  if (analysis.moves.empty()) return out.print("The game is over.\n");
  out.print("Moves, best first:\n");
  for (const Step& step : analysis.moves) {
    out.print("  pile ", step.piles.from, " (", pile_word(step.kind.from), ") to pile ", step.piles.to, " (",
              pile_word(step.kind.to), "): ", describe_margin(step.margin), '\n');
  }
  out.print("Best line:");
  for (const Step& step : analysis.line) out.print(' ', step.piles.from, '>', step.piles.to);
  out.print(analysis.line_ends_game ? "\n" : " ...\n");
}

}  // namespace

void analyze(const TwoFourOracle& oracle, Lexer& lexer, bool json, Output& out) {
  const Analysis analysis = study(oracle, read_twofour_position(lexer, kLongestLineOfPlay));
  json ? write_json(analysis, out) : write_text(analysis, out);
}

}  // namespace fg

// Moves are written as they are found, since a position may have a great many.
#include "runtime/analyze/analyze.h"
#include "runtime/input/positions.h"

namespace fg {
namespace {

using Heaps = std::vector<const HeapPosition::Entry*>;

void write_json(const HeapOracle& oracle, const Heaps& heaps, Grundy total, Output& out) {
  out.print(R"({"outcome":")", total != 0 ? "win" : "loss", R"(","grundy":)", total, R"(,"moves":[)");
  for (const char* comma = ""; const auto* heap : heaps) {
    const auto move = oracle.winning_move(*heap, total);
    if (!move) continue;
    out.print(comma, R"({"heap":)", move->heap, R"(,"pieces":[)");
    for (size_t i = 0; i < move->pieces.size(); ++i) {
      out.print(i > 0 ? ",\"" : "\"", move->pieces[i].text(), '"');
    }
    out.print(oracle.has_real_lengths() ? "]}" : concat(R"(],"take":)", move->take, '}'));
    comma = ",";
  }
  out.print(R"(],"heaps":[)");
  for (const char* comma = ""; const auto* heap : heaps) {
    const auto& [length, copies] = *heap;
    out.print(comma, R"({"heap":)", copies.first, R"(,"length":")", length.text(), R"(","copies":)",
              copies.count, R"(,"grundy":)", oracle.grundy(length.whole()), '}');
    comma = ",";
  }
  out.print("]}\n");
}

void write_text(const HeapOracle& oracle, const Heaps& heaps, Grundy total, Output& out) {
  out.print("A ", total != 0 ? "win" : "loss", " for the player to move: the Grundy values xor to ", total,
            ".\n");
  for (const auto* heap : heaps) {
    const auto& [length, copies] = *heap;
    out.print("  ", oracle.noun(), ' ', copies.first, ": length ", length.text(), ", value ",
              oracle.grundy(length.whole()),
              copies.count > 1 ? concat(", ", copies.count, " copies\n") : "\n");
  }
  if (total == 0) return;
  out.print("Winning moves:\n");
  for (const auto* heap : heaps) {
    if (const auto move = oracle.winning_move(*heap, total)) {
      out.print("  ", describe(*move, oracle.has_real_lengths()), '\n');
    }
  }
}

}  // namespace

void analyze(const HeapOracle& oracle, Lexer& lexer, bool json, Output& out) {
  const HeapPosition position = read_heap_position(lexer, oracle.has_real_lengths());
  const Grundy total = oracle.grundy(position);
  (json ? write_json : write_text)(oracle, position.in_order(), total, out);
}

}  // namespace fg

// libforegone for C++20: a table that closes itself, spans, and exceptions. See foregone.h for the meanings.
#pragma once

#include <foregone/foregone.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

namespace foregone {

using Piles = foregone_piles;
using PileMove = foregone_pile_move;
using HeapMove = foregone_heap_move;

class Error : public std::runtime_error {
 public:
  Error(foregone_status status, const char* message) : std::runtime_error(message), status_(status) {}
  foregone_status status() const { return status_; }

 private:
  foregone_status status_;
};

class Table {
 public:
  /// Finds the game's table by the usual search.
  explicit Table(const std::string& game) { open(foregone_open, game.c_str(), nullptr); }
  Table(const std::string& game, const std::string& path) { open(foregone_open, game.c_str(), path.c_str()); }
  /// The bytes must outlive the table.
  Table(const std::string& game, std::span<const std::byte> bytes) {
    open(foregone_open_memory, game.c_str(), bytes.data(), bytes.size());
  }

  int64_t margin(const Piles& piles) const { return *ask<int64_t>(foregone_margin, &piles); }
  uint32_t grundy(uint64_t heap) const { return *ask<uint32_t>(foregone_grundy, heap); }

  void margins(std::span<const Piles> piles, std::span<int64_t> margins) const {
    ask_all(foregone_margins, piles, margins);
  }
  void grundies(std::span<const uint64_t> heaps, std::span<uint32_t> values) const {
    ask_all(foregone_grundies, heaps, values);
  }

  /// Nothing if the game is over.
  std::optional<PileMove> best_pile_move(const Piles& piles) const {
    return ask<PileMove>(foregone_best_pile_move, &piles);
  }
  std::optional<HeapMove> best_heap_move(const std::string& position) const {
    return ask<HeapMove>(foregone_best_heap_move, position.c_str());
  }

 private:
  struct Close {
    void operator()(foregone_table* table) const { foregone_close(table); }
  };

  // False if there is no move.
  static bool call(auto function, auto... arguments) {
    foregone_error error;
    const foregone_status status = function(arguments..., &error);
    if (status != FOREGONE_OK && status != FOREGONE_NO_MOVE) throw Error(status, error.message);
    return status == FOREGONE_OK;
  }

  template <class Function, class... Arguments>
  void open(Function function, Arguments... arguments) {
    foregone_table* table = nullptr;
    call(function, arguments..., &table);
    table_.reset(table);
  }

  template <class Answer, class Function, class Query>
  std::optional<Answer> ask(Function function, Query query) const {
    Answer answer{};
    return call(function, table_.get(), query, &answer) ? std::optional(answer) : std::nullopt;
  }

  template <class Function, class Query, class Answer>
  void ask_all(Function function, std::span<const Query> queries, std::span<Answer> answers) const {
    if (answers.size() < queries.size()) throw Error(FOREGONE_BAD_QUERY, "there is less room than answers");
    call(function, table_.get(), queries.data(), queries.size(), answers.data());
  }

  std::unique_ptr<foregone_table, Close> table_;
};

}  // namespace foregone

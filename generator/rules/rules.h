// A user's game, as the generator asks it. The rules may be compiled C++, or a Python object.
#pragma once

#include <functional>

#include "generator/rules/plugin/abi.h"
#include "tables/rules/box.h"
#include "tables/rules/value.h"

namespace fg::rules {

namespace abi = foregone::abi;
using abi::Word;

class MoveLister;

struct Rules {
  ValueKind kind;
  Box box;
  uint64_t checksum = 0;  // for the table to record
  /// Appends the openings' keys. It is empty if the entire box is to be solved.
  std::function<void(MoveLister&)> starts = {};
  /// Appends the state's moves, as abi.h lays them out, and returns abi::kNotOver; or returns its outcome.
  std::function<int(MoveLister&, Key)> ask = {};
  /// Runs a body that calls those two, and makes an error of a crash in them. It is empty if they cannot
  /// crash.
  std::function<void(const MoveLister&, const std::function<void()>& body)> guard = {};
  /// If not, only the thread that calls the generator calls the rules.
  bool is_thread_safe = true;
};

/// Fails, as bad input, if these cannot be the `max` of rules.
Box box_with_max(std::vector<int64_t> max);

/// A view of a listed move.
struct ListedMove {
  std::span<const Word> words;  // one for each state that it leaves
  int64_t gain = 0;
  bool again = false;

  static Key key_in(Word word) { return word & ~abi::kFlag; }
};

/// One thread's list of moves, to which the rules append.
class MoveLister : public abi::Call {
 public:
  /// The rules must outlive it.
  explicit MoveLister(const Rules& rules);
  MoveLister(const MoveLister&) = delete;
  MoveLister& operator=(const MoveLister&) = delete;

  const Box& box() const { return rules_.box; }

  /// For rules to name a state with. One outside the box is bad input.
  Key key_of(Coordinates state) const;

  /// Appends the state's moves; or else gives the outcome that it ends with.
  std::optional<Outcome> ask(Key key) {
    asked_ = key;
    int answer = 0;
    if (is_guarded_) [[likely]] {
      answer = rules_.ask(*this, key);
    } else {
      guard([&] { answer = rules_.ask(*this, key); });
    }
    return answer == abi::kNotOver ? std::nullopt : std::optional(static_cast<Outcome>(answer));
  }

  /// Runs a body that asks many times, under one guard against crashes. While it asks, it must hold no lock.
  void guard(const std::function<void()>& body);

  /// What the rules are being asked, for a message: "at (3, 5)".
  std::string place() const;

  /// The keys of the openings, of which there must be some. It clears the list.
  std::vector<Key> openings();

  std::span<Word> words() { return {words_.data(), next}; }
  void clear() { next = words_.data(); }

  /// Calls visit(word) for each word that names a state. It may put a number in place of the key.
  template <class Visit>
  void for_each_state(Visit visit) {
    const size_t step = rules_.kind == ValueKind::score ? 2 : 1;
    for (Word* word = words_.data(); word != next; word += step) {
      if (*word != abi::kNoParts) visit(*word);
    }
  }

  template <class Visit>
  void for_each_move(Visit visit) const {
    for (const Word* word = words_.data(); word != next; ++word) {
      const Word* const first = word;
      if (rules_.kind == ValueKind::score) {
        visit(ListedMove{
            .words = {first, 1}, .gain = static_cast<int64_t>(*++word), .again = *first >= abi::kFlag});
      } else {
        while (*word >= abi::kFlag) ++word;
        visit(ListedMove{.words = {first, *first == abi::kNoParts ? first : word + 1}});
      }
    }
  }

 private:
  const Rules& rules_;
  std::vector<Word> words_;
  bool is_guarded_ = false;
  std::optional<Key> asked_;  // nothing while the openings are listed
};

}  // namespace fg::rules

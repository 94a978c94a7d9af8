#include "runtime/cli/lookup.h"

#include "base/error.h"
#include "base/overloaded.h"
#include "runtime/heap/oracle.h"
#include "runtime/input/lexer.h"
#include "runtime/input/numbers.h"
#include "runtime/rules/oracle.h"
#include "runtime/twofour/oracle.h"

namespace fg {
namespace {

constexpr size_t kMaxHeldStates = size_t{1} << 20;

// An error that names its line already. The lexer's source may call flush(), and so throw one.
struct PlacedError : Error {
  using Error::Error;
};

State twofour_state(Coordinates counts) {
  const State state{counts[0], counts[1], counts[2], counts[3], counts[4], counts[5]};
  require_position(state);
  return state;
}

void print_values(const TwoFourOracle& oracle, Coordinates states, size_t& printed, Output& out) {
  for (; !states.empty(); states = states.subspan(kPiles.size()), ++printed) {
    out.print(oracle.margin(twofour_state(states.first(kPiles.size()))), '\n');
  }
}

void print_values(const HeapOracle& oracle, Coordinates heaps, size_t& printed, Output& out) {
  for (const int64_t heap : heaps) {
    if (static_cast<uint64_t>(heap) > kLongestHeap) fail(Fault::bad_input, "a heap is at most 10^18");
    out.print(oracle.grundy(static_cast<uint64_t>(heap)), '\n');
    ++printed;
  }
}

void print_values(const RulesOracle& oracle, Coordinates states, size_t& printed, Output& out) {
  const size_t width = oracle.content().box.coordinates();
  std::vector<Value> values(states.size() / width);
  for (const size_t answered = oracle.values(states, values); printed < answered; ++printed) {
    out.print(value_text(oracle.content().kind, values[printed]), '\n');
  }
  if (printed < values.size()) oracle.fail_missing(states.subspan(printed * width, width));
}

// The rest of the line. Returns how many coordinates it has.
size_t read_state(Lexer& lexer, std::array<int64_t, kMaxCoordinates>& state) {
  size_t count = 0;
  for (; const auto word = lexer.word(); ++count) {
    lexer.require_short_line();
    state[count % state.size()] = static_cast<int64_t>(parse_integer(*word, 0, INT64_MAX, "a coordinate"));
  }
  return count;
}

}  // namespace

Lookup::Lookup(std::shared_ptr<const Table> table, Output& out) : table_(std::move(table)) {
  const auto use = [&](const auto& oracle, size_t coordinates) {
    coordinates_ = coordinates;
    print_values_ = [oracle, &out](Coordinates states, size_t& printed) {
      print_values(oracle, states, printed, out);
    };
  };
  match(
      table_->content(), [&](const TwoFourContent&) { use(TwoFourOracle(*table_), kPiles.size()); },
      [&](const HeapContent&) { use(HeapOracle(*table_), 1); },
      [&](const RulesContent& rules) { use(RulesOracle(*table_), rules.box.coordinates()); });
}

void Lookup::flush() {
  const std::vector<int64_t> states = std::exchange(states_, {});
  const std::vector<uint64_t> lines = std::exchange(lines_, {});
  size_t printed = 0;
  try {
    print_values_(states, printed);
  } catch (const Error& error) {
    if (!error.blames_query()) throw;
    throw PlacedError(error.fault(), concat(source_name_, ": line ", lines[printed], ": ", error.what()));
  }
}

void Lookup::answer_all(Source& source, const Notify& notify) {
  source_name_ = source.name();
  Lexer lexer(source);
  try {
    source.detect_encoding();
    lexer.skip_titles(Titles::formal_or_no_number, notify);
    for (std::array<int64_t, kMaxCoordinates> state{}; lexer.find_word();) {
      const size_t count = read_state(lexer, state);
      if (count != coordinates_) {
        fail(Fault::bad_input, "a state of ", table_->name(), " is ", counted(coordinates_, "number"),
             ", not ", count);
      }
      states_.insert(states_.end(), state.begin(), state.begin() + count);
      lines_.push_back(lexer.line());
      if (lines_.size() == kMaxHeldStates) flush();
    }
  } catch (const PlacedError&) {
    throw;
  } catch (const Error& error) {
    flush();
    if (!error.blames_query()) throw;
    fail(error.fault(), source_name_, ": line ", lexer.line(), ": ", error.what());
  }
  flush();
}

}  // namespace fg

#include "judge/package/statement.h"

#include <map>

#include "judge/package/markup.h"
#include "judge/package/sources.h"

namespace fg {
namespace {

// A take's digit has a bit for each of these.
constexpr uint8_t kLeavesNothing = 1, kLeavesOneHeap = 2, kLeavesTwoHeaps = 4;

using Fields = std::map<std::string_view, std::string>;

// Replaces each @NAME@ that has a field. What is put in is not read again.
std::string filled(std::string_view text, const Fields& fields) {
  std::string result;
  for (size_t start = 0; (start = text.find('@')) != std::string_view::npos;) {
    const size_t size = text.find('@', start + 1) + 1 - start;
    const auto field = fields.find(text.substr(start + 1, size - 2));
    result += concat(text.substr(0, start), field != fields.end() ? field->second : text.substr(start, size));
    text.remove_prefix(start + size);
  }
  return concat(result, text);
}

// For math mode. A long row of zeros is easily miscounted.
std::string tex_number(uint64_t number) {
  const std::string digits = concat(number);
  const bool is_power_of_ten = digits[0] == '1' && digits.find_first_not_of('0', 1) == std::string::npos;
  return is_power_of_ten && digits.size() > 4 ? concat("10^{", digits.size() - 1, '}') : digits;
}

// "1 counter", "1, 3 or 4 counters", "1 to 10 or 64 counters".
std::string counters_in_words(const std::vector<uint32_t>& counts) {
  std::vector<std::string> items;
  for (size_t first = 0, end = 1; first < counts.size(); first = end++) {
    while (end < counts.size() && counts[end] == counts[end - 1] + 1) ++end;
    if (end - first < 3) end = first + 1;
    items.push_back(
        concat('$', counts[first], '$', end - first > 1 ? concat(" to $", counts[end - 1], '$') : ""));
  }
  return in_prose(items, " or ", ",\n") + (counts == std::vector<uint32_t>{1} ? " counter" : " counters");
}

std::string move_in_words(uint8_t digit, const std::vector<uint32_t>& counts) {
  const std::string take = "take exactly " + counters_in_words(counts) + " from a heap";
  switch (digit) {
    case kLeavesNothing: return take + ", if that empties the heap";
    case kLeavesOneHeap: return take + ", if that does not empty the heap";
    case kLeavesNothing | kLeavesOneHeap: return take + ", which may empty it";
    case kLeavesTwoHeaps: return take + ", and split the rest into two heaps, neither of them empty";
    case kLeavesNothing | kLeavesTwoHeaps:
      return take + ", if that empties the heap or the player then splits the rest into two heaps, " +
             "neither of them empty";
    case kLeavesOneHeap | kLeavesTwoHeaps:
      return take + ", if that does not empty the heap, and leave the rest as one heap or split it into two";
    default: return take + ", which may empty it, and leave any rest as one heap or split it into two";
  }
}

std::string moves_in_words(const HeapRules& rules) {
  std::vector<std::string> moves;
  std::map<uint8_t, std::vector<uint32_t>> by_digit;
  for (const Take take : rules.takes) {
    if (take.counters != 0) {
      by_digit[take.digit].push_back(take.counters);
    } else {
      moves.push_back(concat("split a heap into two heaps", rules.unequal_parts ? " of different sizes" : "",
                             ", neither of them empty"));
    }
  }
  for (const auto& [digit, counts] : by_digit) moves.push_back(move_in_words(digit, counts));
  if (moves.size() == 1) return concat("On a turn, a player must ", moves[0], '.');
  return concat("On a turn, a player must do one of these things:\n\n\\begin{itemize}\n\\item ",
                joined(moves, ";\n\\item "), ".\n\\end{itemize}");
}

std::string lengths_in_words(const ProblemLimits& limits) {
  std::vector<std::string> clauses;
  if (limits.length != limits.total) {
    clauses.push_back(concat("are each at most $", tex_number(limits.length), '$'));
  }
  if (limits.total) clauses.push_back(concat("add up to at most $", tex_number(*limits.total), '$'));
  return joined(clauses, " and ");
}

// The answers' fields are still open, as the teacher's words must be escaped for each format.
std::string statement_without_answers(const Problem& problem) {
  Fields fields = {{"GAMES", tex_number(problem.limits.games)}, {"PARTS", tex_number(problem.limits.parts)}};
  if (problem.is_twofour()) return filled(problem_source("templates/twofour.tex"), fields);
  fields["LENGTHS"] = lengths_in_words(problem.limits);
  if (problem.heaps().lengths() == Lengths::real) {
    return filled(problem_source("templates/logging.tex"), fields);
  }
  fields["TITLE"] = title_of(problem);
  fields["MOVES"] = moves_in_words(problem.heaps().rules());
  return filled(problem_source("templates/heaps.tex"), fields);
}

std::string with_answers(std::string_view text, const Problem& problem,
                         std::string (*escape)(std::string_view)) {
  Fields fields;
  for (size_t winner = 0; winner < problem.answers.size(); ++winner) {
    fields[std::array{"FIRST", "SECOND", "TIE"}.at(winner)] = escape(problem.answers[winner]);
  }
  return filled(text, fields);
}

}  // namespace

std::string title_of(const Problem& problem) {
  const Fields titles = {{"twofour", "TwoFour"},     {"logging", "Logging Game"},
                         {"kayles", "Kayles"},       {"dawsons-chess", "Dawson's Chess"},
                         {"officers", "Officers"},   {"dawsons-kayles", "Dawson's Kayles"},
                         {"grundy", "Grundy's Game"}};
  if (const auto title = titles.find(problem.game.game.name); title != titles.end()) return title->second;
  const auto subtracts = [](Take take) { return take.digit == (kLeavesNothing | kLeavesOneHeap); };
  return std::ranges::all_of(problem.heaps().rules().takes, subtracts) ? "Subtraction Game" : "Heap Game";
}

std::string statement_tex(const Problem& problem) {
  return with_answers(statement_without_answers(problem), problem, escape_tex);
}

std::string statement_html(const Problem& problem, std::span<const Sample> samples,
                           std::string_view seconds) {
  std::string body = with_answers(html_of_tex(statement_without_answers(problem)), problem, escape_html);
  for (int number = 0; const auto& [input, answers] : samples) {
    ++number;
    body += concat("<h2>Sample input ", number, "</h2>\n<pre>", input, "</pre>\n<h2>Sample output ", number,
                   "</h2>\n<pre>", escape_html(answers), "</pre>\n");
  }
  body.insert(body.find('\n') + 1, concat("<p>Time limit: ", seconds, " s\n"));  // under the title
  return concat(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n",
      "<meta name=\"viewport\" content=\"width=device-width\">\n<title>", title_of(problem), "</title>\n",
      "<style>body { max-width: 44em; margin: auto; padding: 1em; font: 1em/1.5 sans-serif }</style>\n",
      body);
}

}  // namespace fg

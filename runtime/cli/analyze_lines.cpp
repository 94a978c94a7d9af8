#include "runtime/cli/analyze_lines.h"

#include "base/error.h"
#include "base/json.h"
#include "runtime/cli/position_notes.h"
#include "runtime/report/analysis.h"

namespace fg {

bool analyze_lines(const Oracle& oracle, Source& source, Output& out, const AnalyzeOptions& options) {
  std::optional<PositionNotes> notes;  // TwoFour's piles are too small to be taken for a formatted number
  if (const auto* heaps = std::get_if<HeapOracle>(&oracle)) notes.emplace(heaps->lengths());
  Lexer lexer(source, [&notes](std::string_view word, Joint behind) {
    if (notes) notes->add_word(word, behind);
  });
  if (!options.single) {
    source.detect_encoding();
    lexer.skip_titles(Titles::formal, options.notify);
  }
  const auto place = [&] {
    return options.single ? "" : concat(source.name(), ": line ", lexer.line(), ": ");
  };
  const auto write = options.json ? write_analysis_json : write_analysis_text;
  const auto notify = [&](const std::string& message) {
    out.flush();
    options.notify(message);
  };
  bool all_good = true;
  const bool is_empty = !lexer.find_word() && !options.single;
  do {
    try {
      if (is_empty) fail(Fault::bad_input, "the position is empty");
      write(analyze(oracle, lexer, options.listing), out);
      if (!options.json && !options.single) out.print('\n');
    } catch (const Error& error) {
      if (!error.blames_query()) throw;
      all_good = false;
      const std::string message = place() + error.what();
      if (options.json) write_json_line(out, [&](JsonObject& json) { json.add("error", message); });
      notify(message);
    }
    for (const std::string& remark : notes ? notes->end_line() : std::vector<std::string>()) {
      notify(place() + remark);
    }
    try {
      lexer.next_line();
    } catch (const Error& error) {
      fail(error.fault(), place(), error.what());
    }
  } while (lexer.find_word());
  return all_good;
}

}  // namespace fg

#include "runtime/cli/analyze_lines.h"

#include "base/error.h"
#include "base/json.h"
#include "runtime/report/analysis.h"

namespace fg {

bool analyze_lines(const Oracle& oracle, Source& source, Output& out, const AnalyzeOptions& options) {
  Lexer lexer(source);
  if (!options.single) {
    source.detect_encoding();
    lexer.skip_titles(Titles::formal, options.notify);
  }
  const auto place = [&] {
    return options.single ? "" : concat(source.name(), ": line ", lexer.line(), ": ");
  };
  const auto write = options.json ? write_analysis_json : write_analysis_text;
  bool all_good = true;
  lexer.find_word();  // input with no position at all is reported as an empty one
  do {
    try {
      write(analyze(oracle, lexer), out);
      if (!options.json && !options.single) out.print('\n');
    } catch (const Error& error) {
      if (!error.blames_query()) throw;
      all_good = false;
      const std::string message = place() + error.what();
      if (options.json) write_json_line(out, [&](JsonObject& json) { json.add("error", message); });
      out.flush();
      options.notify(message);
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

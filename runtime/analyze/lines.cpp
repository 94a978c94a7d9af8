#include "base/error.h"
#include "runtime/analyze/analyze.h"

namespace fg {

bool analyze_lines(Source& source, bool single, bool json, Output& out, const Notify& notify,
                   const std::function<void(Lexer&)>& analyze_line) {
  Lexer lexer(source);
  if (!single) {
    source.detect_encoding();
    lexer.skip_titles(true, notify);
  }
  const auto place = [&] { return single ? "" : concat(source.name(), ": line ", lexer.line(), ": "); };
  bool all_good = true;
  lexer.find_word();  // input with no position at all is reported as an empty one
  do {
    try {
      analyze_line(lexer);
      if (!json && !single) out.print('\n');
    } catch (const Error& error) {
      if (!error.blames_query()) throw;
      all_good = false;
      const std::string message = place() + error.what();
      if (json) out.print("{\"error\":", json_string(message), "}\n");
      out.flush();
      notify(message);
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

#include "generator/export/export.h"
#include "base/error.h"
#include "generator/cli/verbs.h"

namespace fg::gen {
namespace {

ExportFormat export_format(const std::string& name) {
  if (name == "csv") return ExportFormat::csv;
  if (name == "svg") return ExportFormat::svg;
  if (name == "bfile") return ExportFormat::bfile;
  fail(Fault::usage, "--format must be csv, svg or bfile, not ", quote(name));
}

void run_export(const Arguments& arguments, Output& out) {
  const ExportRequest request{.format = export_format(arguments.text("format").value_or("csv")),
                              .first = arguments.number("first", 0, kLongestHeap),
                              .last = arguments.number("last", 0, kLongestHeap)};
  const auto table = open_named(arguments.operand);
  export_table(open_game(game_of(table->content()), table).oracle, request, out);
}

}  // namespace

Verb export_verb() {
  return {"export",
          "FILE",
          run_export,
          "  foregone-gen export FILE|GAME [--format csv|svg|bfile] [--first A] [--last B]\n",
          "Writes a table to standard output, as text or as a picture. FILE may be a game's name.",
          "  foregone-gen export twofour.fgt > twofour.csv\n"
          "  foregone-gen export kayles.fgt --format svg > kayles.svg\n",
          {{"format", "csv|svg|bfile", "the form to write (default: csv); bfile is the OEIS's"},
           {"first", "A", "the first heap, or number of piles (default 0)"},
           {"last", "B", "the last, which may be past the table's own if that proves a repetition"}}};
}

}  // namespace fg::gen

#include "generator/cli/period_report.h"

#include "runtime/report/info.h"

namespace fg::gen {
namespace {

const char* word_for(PeriodReport::End end) {
  switch (end) {
    case PeriodReport::End::proof: return "proof";
    case PeriodReport::End::max: return "max";
    case PeriodReport::End::seconds: return "seconds";
    default: return "memory";
  }
}

}  // namespace

void write_period_text(const PeriodReport& report, Output& out) {
  const HeapContent& content = report.content;
  out.print("game:      ", describe(report.game), '\n');
  write_range(content, out);
  if (const auto& proof = content.proof) {
    out.print("preperiod: ", proof->period.preperiod, "\nperiod:    ", proof->period.length,
              "\nproof:     by ", proof->kind == ProofKind::window ? "a window" : "Guy and Smith's theorem",
              '\n');
  } else {
    out.print("period:    no period is proved; stopped by --", word_for(report.end), '\n');
  }
  write_sparse_space(content, out);
}

void write_period_json(const PeriodReport& report, Output& out) {
  write_json_line(out, [&](JsonObject& json) {
    json.add("game", report.game.code);
    add_figures(json, report.content);
    json.add("stopped_by", word_for(report.end));
  });
}

}  // namespace fg::gen

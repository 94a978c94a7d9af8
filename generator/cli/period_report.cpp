#include "generator/cli/period_report.h"

#include "runtime/report/info.h"

namespace fg {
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
  out.print("game:      ", describe(report.game), "\nrange:     heaps 0 to ", content.longest_heap,
            "\nlargest:   value ", content.largest_value, ", first at heap ", content.largest_value_heap,
            '\n');
  if (const auto& proof = content.proof) {
    out.print("preperiod: ", proof->period.preperiod, "\nperiod:    ", proof->period.length,
              "\nproof:     by ", proof->kind == ProofKind::window ? "a window" : "Guy and Smith's theorem",
              '\n');
  } else {
    out.print("period:    no period is proved; stopped by --", word_for(report.end), '\n');
  }
  if (const auto& sparse = content.sparse) {
    const std::string mask = hex_digits(sparse->mask);
    out.print("mask:      0x", mask.substr(mask.find_first_not_of('0')),
              sparse->counts_parity ? ", with the heap's parity" : "",
              "\nrare:      ", counted(sparse->rare_heaps, "heap"), ", the last at ", sparse->last_rare_heap,
              "\ndepth:     ", sparse->depth, '\n');
  }
}

void write_period_json(const PeriodReport& report, Output& out) {
  write_json_line(out, [&](JsonObject& json) {
    json.add("game", report.game.code);
    add_figures(json, report.content);
    json.add("stopped_by", word_for(report.end));
  });
}

}  // namespace fg

#include "runtime/table/info.h"

namespace fg {
namespace {

void write_json(const TableImage& image, Output& out) {
  const Header& header = image.header();
  const std::string start = header.repetition ? concat(header.repetition->start) : "null";
  const std::string period = header.repetition ? concat(header.repetition->period) : "null";
  out.print(R"({"path":)", json_string(image.name()), R"(,"format":)", kFormatVersion, R"(,"bytes":)",
            image.file_bytes(), R"(,"game":")", code_of(header.rules), R"(","max":)", header.max,
            R"(,"states":)", header.states());
  if (!header.rules) return out.print(R"(,"threshold":)", start, "}\n");
  out.print(R"(,"preperiod":)", start, R"(,"period":)", period, R"(,"largest_value":)", header.largest_value,
            R"(,"largest_value_heap":)", header.largest_value_heap, "}\n");
}

void write_text(const TableImage& image, Output& out) {
  const Header& header = image.header();
  const auto& repetition = header.repetition;
  out.print("game:      ", describe(header.rules), "\npath:      ", printable(image.name()),
            "\nformat:    ", kFormatVersion, "\nbytes:     ", image.file_bytes(), ", in ",
            counted(image.block_count(), "block"), '\n');
  if (!header.rules) {
    out.print("range:     up to ", header.max, " piles, ", counted(header.states(), "state"), "\nthreshold: ",
              repetition ? concat(repetition->start, ", proved; answers up to 10^15 piles") : "none proved",
              '\n');
    return;
  }
  out.print("range:     heaps 0 to ", header.max, "\nlargest:   value ", header.largest_value,
            ", first at heap ", header.largest_value_heap, '\n');
  if (!repetition) return out.print("period:    no period is proved; larger heaps are refused\n");
  out.print("preperiod: ", repetition->start, "\nperiod:    ", repetition->period,
            ", proved; answers heaps up to 10^18\n");
}

}  // namespace

void write_info(const TableImage& image, bool json, Output& out) {
  for (uint64_t block = 0; block < image.block_count(); ++block) image.frame(block);
  json ? write_json(image, out) : write_text(image, out);
}

}  // namespace fg

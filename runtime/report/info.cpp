#include "runtime/report/info.h"

#include "base/json.h"

namespace fg {
namespace {

void fill(JsonObject& json, const TwoFourContent& content) {
  json.add("max", content.most_piles).add("states", states_of(content)).add("threshold", content.threshold);
}

void fill(JsonObject& json, const HeapContent& content) {
  json.add("max", content.longest_heap)
      .add("states", states_of(content))
      .add("preperiod", field_of(content.period(), &Period::preperiod))
      .add("period", field_of(content.period(), &Period::length))
      .add("largest_value", content.largest_value)
      .add("largest_value_heap", content.largest_value_heap);
}

void write(const TwoFourContent& content, Output& out) {
  out.print(
      "range:     up to ", content.most_piles, " piles, ", counted(states_of(content), "state"),
      "\nthreshold: ",
      content.threshold ? concat(*content.threshold, ", proved; answers up to 10^15 piles") : "none proved",
      '\n');
}

void write(const HeapContent& content, Output& out) {
  out.print("range:     heaps 0 to ", content.longest_heap, "\nlargest:   value ", content.largest_value,
            ", first at heap ", content.largest_value_heap, '\n');
  const auto period = content.period();
  if (!period) return out.print("period:    no period is proved; larger heaps are refused\n");
  out.print("preperiod: ", period->preperiod, "\nperiod:    ", period->length,
            ", proved; answers heaps up to 10^18\n");
}

}  // namespace

TableInfo inspect(const Table& table) {
  const TableImage& image = table.image().value();
  for (uint64_t block = 0; block < image.block_count(); ++block) image.frame(block);
  return {table.name(), image.header(), image.block_count()};
}

void write_info_text(const TableInfo& info, Output& out) {
  const Header& header = info.header;
  out.print("game:      ", describe(game_of(header.content)), "\npath:      ", printable(info.path),
            "\nformat:    ", header.format, "\nbytes:     ", header.file_bytes, ", in ",
            counted(info.blocks, "block"), '\n');
  std::visit([&out](const auto& content) { write(content, out); }, header.content);
}

void write_info_json(const TableInfo& info, Output& out) {
  const Header& header = info.header;
  write_json_line(out, [&](JsonObject& json) {
    json.add("path", info.path)
        .add("format", header.format)
        .add("bytes", header.file_bytes)
        .add("game", game_of(header.content).code);
    std::visit([&json](const auto& content) { fill(json, content); }, header.content);
  });
}

}  // namespace fg

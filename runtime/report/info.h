// A table's description, as text for people or as a line of JSON.
#pragma once

#include "base/json.h"
#include "runtime/table/table.h"

namespace fg {

struct TableInfo {
  std::string path;
  Header header;
  uint64_t blocks;
};

/// Checks every checksum of the table, which must have been made from the bytes of a file.
TableInfo inspect(const Table& table);

/// What is known of a heap game: its range, period, largest value and sparse space.
void add_figures(JsonObject& json, const HeapContent& content);

/// The lines of text on a heap game's range and largest value; and on its sparse space, if it has one.
void write_range(const HeapContent& content, Output& out);
void write_sparse_space(const HeapContent& content, Output& out);

void write_info_text(const TableInfo& info, Output& out);
void write_info_json(const TableInfo& info, Output& out);

}  // namespace fg

// The generator's command line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/export/cases.h"
#include "generator/export/export.h"
#include "generator/store/deadline.h"

namespace fg {

struct Options {
  enum class Verb { print, build, period, verify, export_table, cases } verb = Verb::print;

  std::string text;  // to print: help, or the version
  Game game;
  std::string file;  // the table to write or to read
  uint64_t max = 0;
  bool is_default_max = true;
  int threads = 1;
  std::optional<std::string> checkpoint;
  std::optional<std::string> earlier_file;
  std::optional<Seconds> time_limit;
  uint64_t memory = 0;
  bool as_json = false;
  uint32_t heap_format = kNewestFormat;
  ExportRequest export_request;
  uint64_t piles = 0;
  std::optional<RandomGames> random;  // nothing for --all
};

/// Reads the words after the program's name, or fails with a usage error.
Options parse_options(const std::vector<std::string>& words);

}  // namespace fg

// Boost.Program_options is held on a short lead: it guesses no prefixes, is told about every positional, and
// gives all values as text, because it would read -1 as a huge unsigned number and take an option as
// another's value.
#include "generator/cli/options.h"

#include <boost/program_options.hpp>
#include <charconv>
#include <map>
#include <sstream>

#include "base/error.h"
#include "base/overloaded.h"
#include "generator/store/find_period.h"
#include "os/processor.h"
#include "runtime/contest/limits.h"
#include "tables/content.h"
#include "tables/heap/octal.h"
#include "tables/twofour/index.h"

namespace fg {
namespace {

namespace po = boost::program_options;

constexpr uint64_t kMostThreads = 1024;
constexpr uint64_t kMostSeconds = 1'000'000'000;

constexpr std::string_view kHelp = R"(Usage: foregone-gen VERB ...
Solves TwoFour, the Logging Game and other heap games, and writes tables for foregone.

  foregone-gen build GAME [-o FILE] [--max M] [--threads T] [--checkpoint DIR]
                          [--from FILE] [--seconds S]
  foregone-gen period GAME [--max M] [--seconds S] [--memory BYTES] [--threads T]
                           [--checkpoint DIR] [--json]
  foregone-gen verify FILE|GAME
  foregone-gen export FILE|GAME [--format csv|svg|bfile] [--first A] [--last B]
  foregone-gen cases GAME [--piles N] (--all | --games G [--seed S])
  foregone-gen VERB --help, foregone-gen --version

GAME is )";

constexpr std::string_view kHelpAfterGames = R"(. A size may be written 1048576, 2^20 or 1e6.

Examples:
  foregone-gen build kayles
  foregone-gen verify kayles.fgt
  foregone-gen period 0.16
  foregone-gen cases twofour --piles 5 --all

Exit status: 0 done, 1 failed verification, 2 bad usage, 3 a missing or damaged table,
a failed read or write, or too little memory.
)";

class Values {
 public:
  explicit Values(po::variables_map map) : map_(std::move(map)) {}

  bool has(const char* name) const { return map_.count(name) != 0; }

  std::optional<std::string> text(const char* name) const {
    if (!has(name)) return std::nullopt;
    const auto& value = map_[name].as<std::string>();
    if (value.empty() || value[0] == '-') {
      fail(Fault::usage, "--", name, " cannot have the value ", quote(value));
    }
    return value;
  }

  uint64_t number(const char* name, uint64_t least, uint64_t most, uint64_t otherwise) const {
    if (!has(name)) return otherwise;
    const auto& word = map_[name].as<std::string>();
    const auto value = parse_size(word);
    if (value && *value >= least && *value <= most) return *value;
    fail(Fault::usage, "--", name, " must be a whole number from ", least, " to ", most, ", not ",
         quote(word));
  }

  std::optional<Seconds> seconds(const char* name) const {
    if (!has(name)) return std::nullopt;
    const auto& word = map_[name].as<std::string>();
    double value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || end != word.data() + word.size())
      value = static_cast<double>(parse_size(word).value_or(0));
    if (value > 0 && value <= kMostSeconds) return Seconds(value);
    fail(Fault::usage, "--", name, " must be a number above 0 and up to ", kMostSeconds, ", not ",
         quote(word));
  }

 private:
  po::variables_map map_;
};

void read_build(const std::string& operand, const Values& values, Options& options) {
  options.game = parse_game(operand);
  options.file = values.text("out").value_or(table_names(options.game).front());
  options.max = match(
      options.game.kind,
      [&](TwoFour) { return values.number("max", 1, kMostTablePiles, kDefaultTablePiles); },
      [&](const HeapGame&) { return values.number("max", 0, kLongestTableHeap, kDefaultTableHeap); });
  options.is_default_max = !values.has("max");
  options.checkpoint = values.text("checkpoint");
  options.earlier_file = values.text("from");
  options.time_limit = values.seconds("seconds");
  if (std::holds_alternative<TwoFour>(options.game.kind) && (options.earlier_file || options.time_limit)) {
    fail(Fault::usage,
         "--from and --seconds are for heap games; twofour stops and carries on with --checkpoint");
  }
  const auto [oldest, newest] = match(
      options.game.kind,
      [](TwoFour) {
        return Range{1, 1};
      },
      [](const HeapGame& heaps) {
        return Range{spell_octal(heaps.rules) ? 1 : kNewestFormat, kNewestFormat};
      });
  options.heap_format = static_cast<uint32_t>(values.number("format", oldest, newest, newest));
}

void read_period(const std::string& operand, const Values& values, Options& options) {
  options.game = parse_game(operand);
  if (std::holds_alternative<TwoFour>(options.game.kind)) {
    fail(Fault::usage, "period is for heap games; build twofour proves that game's threshold");
  }
  options.max = values.number("max", 0, kLongestSearch, kLongestSearch);
  options.memory = values.number("memory", kLeastSearchMemory, UINT64_MAX, kDefaultSearchMemory);
  options.time_limit = values.seconds("seconds");
  options.checkpoint = values.text("checkpoint");
  options.as_json = values.has("json");
}

void read_file(const std::string& operand, const Values& values, Options& options) {
  options.file = operand;
  const std::string format = values.text("format").value_or("csv");
  const std::map<std::string, ExportFormat> formats = {
      {"csv", ExportFormat::csv}, {"svg", ExportFormat::svg}, {"bfile", ExportFormat::bfile}};
  if (!formats.contains(format))
    fail(Fault::usage, "--format must be csv, svg or bfile, not ", quote(format));
  options.export_request.format = formats.at(format);
  if (values.has("first")) options.export_request.first = values.number("first", 0, kLongestHeap, 0);
  if (values.has("last")) options.export_request.last = values.number("last", 0, kLongestHeap, 0);
}

void read_cases(const std::string& operand, const Values& values, Options& options) {
  options.game = parse_game(operand);
  const bool all = values.has("all");
  if (all == values.has("games")) fail(Fault::usage, "cases needs either --all or --games G");
  if (all && values.has("seed")) fail(Fault::usage, "--seed goes with --games, not with --all");
  if (!all) {
    options.random = {values.number("games", 1, kLongestHeap, 0), values.number("seed", 0, UINT64_MAX, 1)};
  }
  options.piles = match(
      options.game.kind,
      [&](TwoFour) { return values.number("piles", 1, kMostTablePiles, kContestLimits.piles.most); },
      [&](const HeapGame&) {
        return all ? values.number("piles", 1, kMostHeapsForAll, 1)
                   : values.number("piles", 1, kContestLimits.total_length, kContestLimits.lengths.most);
      });
}

struct Option {
  const char *name, *value, *help;
};

struct Syntax {
  std::string_view name, operand;
  Options::Verb verb;
  void (*read)(const std::string&, const Values&, Options&);
  std::string_view about, examples;
  std::vector<Option> options;
};

std::vector<Syntax> verbs() {
  const Option threads = {"threads", "T", "threads to use (default: every core)"};
  const Option checkpoint = {"checkpoint", "DIR", "save finished work here, and carry on from what is there"};
  return {
      {"build",
       "GAME",
       Options::Verb::build,
       read_build,
       "Solves a game, proves its repetition if the range allows, and writes its table.",
       "  foregone-gen build twofour --max 255 -o big.fgt\n  foregone-gen build 0.16 --checkpoint work\n",
       {{"out,o", "FILE", "the table to write (default: GAME.fgt)"},
        {"max", "M",
         "the most piles (default 30, up to 1000), or the largest heap (default 1048576, up to 2147483648); "
         "a heap game stops once its period is proved"},
        threads,
        checkpoint,
        {"from", "FILE", "extend this table of the heap game; it may be the one to write"},
        {"seconds", "S", "stop solving a heap game after so long, and write the table as far as it got"},
        {"format", "1|2", "the table's format; release 1.0 reads only 1 (default: 2 for a heap game)"}}},
      {"period",
       "GAME",
       Options::Verb::period,
       read_period,
       "Finds and proves a heap game's period, without writing a table.",
       "  foregone-gen period 0.454\n  foregone-gen period grundy --seconds 60 --checkpoint work --json\n",
       {{"max", "M", "the largest heap to solve (default and most: 2^62)"},
        {"seconds", "S", "stop after so long"},
        {"memory", "BYTES", "the memory for values (default 2^28); past it, the middle ones are forgotten"},
        threads,
        checkpoint,
        {"json", nullptr, "print one JSON object"}}},
      {"verify",
       "FILE",
       Options::Verb::verify,
       read_file,
       "Checks a table's checksums, checks every value against its moves, and repeats its proof.\nFILE may "
       "be a game's name.",
       "  foregone-gen verify twofour.fgt\n",
       {threads}},
      {"export",
       "FILE",
       Options::Verb::export_table,
       read_file,
       "Writes a table to standard output, as text or as a picture. FILE may be a game's name.",
       "  foregone-gen export twofour.fgt > twofour.csv\n"
       "  foregone-gen export kayles.fgt --format svg > kayles.svg\n",
       {{"format", "csv|svg|bfile", "the form to write (default: csv); bfile is the OEIS's"},
        {"first", "A", "the first heap, or number of piles (default 0)"},
        {"last", "B", "the last, which may be past the table's own if that proves a repetition"}}},
      {"cases",
       "GAME",
       Options::Verb::cases,
       read_cases,
       "Writes test input in the contest's format to standard output.",
       "  foregone-gen cases twofour --piles 30 --all\n  foregone-gen cases logging --games 449 --seed 7\n",
       {{"piles", "N",
         "TwoFour's piles (default 30); or the most lengths in a random game (default 7), or with --all "
         "their exact number (default 1, up to 4)"},
        {"all", nullptr, "every opening"},
        {"games", "G", "so many random games"},
        {"seed", "S", "their seed (default 1)"}}}};
}

po::options_description describe_options(const Syntax& syntax) {
  po::options_description description("Options");
  for (const auto [name, value, help] : syntax.options) {
    if (value == nullptr) {
      description.add_options()(name, help);
    } else {
      description.add_options()(name, po::value<std::string>()->value_name(value), help);
    }
  }
  description.add_options()("help,h", "show this help")("version", "show the version");
  return description;
}

Options printing(std::string text) {
  Options options;
  options.text = std::move(text);
  return options;
}

Options version() { return printing("foregone-gen " FOREGONE_VERSION "\n"); }

Options parse_verb(const Syntax& syntax, const std::vector<std::string>& words) {
  const po::options_description description = describe_options(syntax);
  const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  const po::parsed_options parsed = po::command_line_parser(words).options(description).style(style).run();
  const std::vector<std::string> operands = po::collect_unrecognized(parsed.options, po::include_positional);
  po::variables_map map;
  po::store(parsed, map);
  const Values values(std::move(map));

  if (values.has("version")) return version();
  if (values.has("help")) {
    std::ostringstream listing;
    listing << description;
    return printing(concat("Usage: foregone-gen ", syntax.name, ' ', syntax.operand, " [options]\n",
                           syntax.about, "\n\n", listing.str(), "\nExamples:\n", syntax.examples));
  }
  if (operands.empty()) fail(Fault::usage, syntax.name, " needs a ", syntax.operand);
  if (operands.size() > 1) fail(Fault::usage, syntax.name, " does not take ", quote(operands[1]));
  Options options;
  options.verb = syntax.verb;
  options.threads =
      static_cast<int>(values.number("threads", 1, kMostThreads, static_cast<uint64_t>(core_count())));
  syntax.read(operands[0], values, options);
  return options;
}

}  // namespace

Options parse_options(const std::vector<std::string>& words) {
  if (words.empty()) fail(Fault::usage, "a verb is missing: build, period, verify, export or cases");
  if (words[0] == "--help" || words[0] == "-h")
    return printing(concat(kHelp, game_names(), ",\nor ", kCodeExamples, kHelpAfterGames));
  if (words[0] == "--version") return version();
  for (const Syntax& syntax : verbs()) {
    try {
      if (words[0] == syntax.name) return parse_verb(syntax, {words.begin() + 1, words.end()});
    } catch (const po::error& error) {
      fail(Fault::usage, std::string_view(error.what()).substr(0, 200));
    }
  }
  fail(Fault::usage, "unknown verb ", quote(words[0]),
       "; the verbs are build, period, verify, export and cases");
}

}  // namespace fg

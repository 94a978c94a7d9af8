#include "judge/package/package.h"

#include <array>
#include <charconv>

#include "base/checksum.h"
#include "judge/package/programs.h"
#include "judge/package/sources.h"
#include "judge/package/statement.h"
#include "runtime/contest/strict.h"

namespace fg {
namespace {

// The format's default limit on a submission's source. DOMjudge's is twice this.
constexpr size_t kDefaultCodeKibibytes = 128;

bool is_from_a_contest(const Problem& problem) {
  return problem.is_twofour() || problem.heaps().lengths() == Lengths::real;
}

// The contest's own sample, solutions and problem.yaml.
void add_contest_files(const Problem& problem, PackageFiles& files) {
  const std::string folder = problem.game.game.name + '/';
  for (const auto& [path, text] : problem_sources()) {
    if (path.starts_with(folder)) files[path.substr(folder.size())] = text;
  }
  Source sample(files.at("data/sample/1.in"), "the sample");
  files["data/sample/1.ans"] =
      written_by([&](Output& out) { solve_strictly(problem.game.oracle, sample, out); });
}

void add_test(const Problem& problem, const std::string& stem, const Batch& games, PackageFiles& files) {
  files[stem + ".in"] = input_of(problem, games);
  files[stem + ".ans"] = answers_to(problem, games);
}

// Small games for each answer: of one heap, and of several. TwoFour's need a file for each number of piles.
void add_samples(const Problem& problem, const TestSet& tests, PackageFiles& files) {
  Batch small = smallest_game_of_each_winner(problem, tests);
  for (const ContestGame& game : smallest_game_of_each_winner(problem, tests, 2)) {
    if (std::ranges::count(small, game) == 0) small.push_back(game);
  }
  std::vector<Batch> samples;
  for (const ContestGame& game : small) {
    if (samples.empty() || samples.back().size() == problem.limits.games ||
        (problem.is_twofour() && samples.back()[0].size() != game.size())) {
      samples.emplace_back();
    }
    samples.back().push_back(game);
  }
  for (int number = 1; const Batch& games : samples) {
    add_test(problem, concat("data/sample/", number++), games, files);
  }
}

// The same problem always gets the same one. It is of version 8, whose bits may be chosen in any way.
std::string uuid_of(const Problem& problem) {
  const std::string identity = concat(problem.game.game.code, title_of(problem), describe_limits(problem),
                                      joined(problem.answers, " "));
  std::string uuid = hex_digits(checksum(identity)) + hex_digits(checksum(identity + '\n'));
  uuid[12] = '8';  // the version
  uuid[16] = '8';  // the variant
  for (const size_t place : {20U, 16U, 12U, 8U}) uuid.insert(place, 1, '-');
  return uuid;
}

std::string configuration(const Problem& problem) {
  if (!is_from_a_contest(problem)) {
    return concat("name: ", title_of(problem), "\nuuid: ", uuid_of(problem),
                  "\nvalidator_flags: case_sensitive\n");
  }
  std::string yaml(problem_source(problem.game.game.name + "/problem.yaml"));  // for its credits
  const std::string line = "uuid: " + uuid_of(problem);
  return yaml.replace(yaml.find("uuid: "), line.size(), line);
}

void add_own_files(const Problem& problem, const TestSet& tests, const Notify& note, PackageFiles& files) {
  add_samples(problem, tests, files);
  size_t largest = 0;
  for (auto& [path, text] : submissions(problem, tests)) {
    largest = std::max(largest, text.size());
    files["submissions" / path] = std::move(text);
  }
  files["problem.yaml"] = configuration(problem);
  if (const size_t kibibytes = (largest >> 10) + 1; kibibytes > kDefaultCodeKibibytes) {
    files["problem.yaml"] += concat("limits:\n  code: ", kibibytes, '\n');
    note(concat("the solutions have ", kibibytes,
                " KiB of source, as they hold every value up to the limit; raise the "
                "judge's limit on source size (DOMjudge's sourcesize_limit), or lower the problem's limits"));
  }
}

std::string decimal(double number) {
  std::array<char, 32> text{};
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed).ptr};
}

}  // namespace

PackageFiles package_files(const Problem& problem, const TestSet& tests, Seconds time_limit,
                           const Notify& note) {
  PackageFiles files;
  if (problem.is_contest()) {
    add_contest_files(problem, files);
  } else {
    add_own_files(problem, tests, note, files);
  }
  std::vector<Sample> samples;
  for (std::string stem; files.contains((stem = concat("data/sample/", samples.size() + 1)) + ".in");) {
    samples.push_back({files[stem + ".in"], files[stem + ".ans"]});
  }

  // Judges go by the order of the names.
  const size_t digits = std::max<size_t>(2, concat(tests.size()).size());
  for (int number = 1; const TestFile& test : tests) {
    const std::string place = concat(number++);
    add_test(problem, concat("data/secret/", std::string(digits - place.size(), '0'), place, '-', test.name),
             test.games, files);
  }
  files["input_validators/validate.cpp"] = validator(problem);
  files["problem_statement/problem.en.tex"] = statement_tex(problem);

  // DOMjudge shows no TeX, and the format's `legacy` version has no place for a time limit.
  const std::string seconds = decimal(time_limit.count());
  files["problem.html"] = statement_html(problem, samples, seconds);
  files["domjudge-problem.ini"] = concat("timelimit = ", seconds, '\n');
  return files;
}

}  // namespace fg

#include "judge/package/package.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/error.h"
#include "judge/package/sources.h"
#include "judge/sets/test_set.h"
#include "os/scratch_folder.h"

namespace fg {
namespace {

namespace fs = std::filesystem;

// Each file's text, by its path.
using Files = std::map<fs::path, std::string>;

Files files_of(const OpenGame& game, const TestSet& tests) {
  Files files;
  for (const ProblemSource& source : problem_sources()) {
    if (source.game == game.game.name) files[source.path] = source.text;
  }
  // Judges go by the order of the names.
  for (int number = 1; const TestFile& test : tests) {
    const std::string name = concat(number < 10 ? "0" : "", number, '-', test.name, ".in");
    files["data/secret/" + name] = input_of(game, test.games);
    ++number;
  }
  Files answers;
  for (const auto& [path, text] : files) {
    if (path.extension() == ".in") answers[fs::path(path).replace_extension(".ans")] = answers_to(game, text);
  }
  files.merge(answers);
  return files;
}

void make_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) fail(Fault::system, "cannot make the folder ", path.native(), ": ", error.message());
}

}  // namespace

void require_problem(const Game& game) {
  if (std::ranges::count(problem_sources(), game.name, &ProblemSource::game) == 0) {
    fail(Fault::usage, "only twofour and logging have a problem to package, not ", quote(game.name));
  }
}

size_t write_package(const OpenGame& game, const std::string& folder) {
  require_problem(game.game);
  const TestSet tests = test_set(game);
  const Files files = files_of(game, tests);
  make_folder(folder);
  if (!fs::is_empty(folder)) fail(Fault::system, "cannot write a package in ", folder, ": it is not empty");
  try {
    for (const auto& [path, text] : files) {
      make_folder((folder / path).parent_path());
      write_plain_file(folder / path, text);
    }
  } catch (const Error&) {
    // Half a package could pass for a whole one, and would bar the next attempt.
    std::error_code ignored;
    for (const auto& file : files) fs::remove_all(folder / *file.first.begin(), ignored);
    throw;
  }
  return tests.size();
}

bool is_package_name(const std::string& folder) {
  const std::string name = fs::canonical(folder).filename();
  return std::ranges::all_of(name, [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z'); });
}

}  // namespace fg

#include "judge/check/command.h"

#include <filesystem>
#include <set>

#include "os/environment.h"
#include "os/file.h"
#include "os/scratch_folder.h"

namespace fg {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMaxOutputBytes = kMaxOutputMebibytes << 20;
// Enough for a command that compiles before it runs, and too little for one file to fill a disk.
constexpr uint64_t kMaxFileBytes = uint64_t{64} << 20;
constexpr size_t kKeptErrorBytes = 2000;

void take_output_file(const std::string& path, ChildRun& run) {
  std::error_code not_a_file;
  const uintmax_t size = fs::file_size(path, not_a_file);
  if (not_a_file || size == 0) return;
  if (size > kMaxOutputBytes) run.ending = {Ending::Kind::wrote_too_much};
  fs::permissions(path, fs::perms::owner_read, fs::perm_options::add | fs::perm_options::nofollow,
                  not_a_file);
  run.output.resize(std::min<uintmax_t>(size, kMaxOutputBytes));
  run.output.resize(read_some(File(path).descriptor(), run.output, path));
}

}  // namespace

Solution solution_of(const Game& game, const Command& command, std::function<void()> waiting) {
  const std::string in = game.name + ".in";
  const std::string out = game.name + ".out";

  // The program runs elsewhere, so `python3 student.py` needs the script's whole path. A bare word may name a
  // file only by chance, so it stays as it is, and a link gives it the same meaning there.
  std::vector<std::string> words = {find_program(command.words.at(0))};
  std::set<std::string> linked;
  for (const std::string& word : std::span(command.words).subspan(1)) {
    words.push_back(word);
    const fs::path name = fs::path(word).lexically_normal();
    if (name == in || name == out || !exists(word)) continue;
    if (word.find_first_of("./") == std::string::npos) {
      linked.insert(word);
    } else {
      words.back() = fs::absolute(word);
    }
  }

  return [=, time_limit = command.time_limit, waiting = std::move(waiting)](const std::string& input) {
    const ScratchFolder folder;
    const Launch launch{.command = words,
                        .folder = folder.path(),
                        .input_path = concat(folder.path(), '/', in),
                        .time_limit = time_limit,
                        .most_output_bytes = kMaxOutputBytes,
                        .most_file_bytes = kMaxFileBytes,
                        .kept_error_bytes = kKeptErrorBytes};
    for (const std::string& name : linked) {
      fs::create_symlink(fs::absolute(name), fs::path(folder.path()) / name);
    }
    write_plain_file(launch.input_path, input);
    ChildRun run = run_child(launch, waiting);
    take_output_file(concat(folder.path(), '/', out), run);
    return run;
  };
}

}  // namespace fg

#include "os/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <utility>

#include "os/environment.h"
#include "os/error.h"
#include "os/file.h"
#include "os/keeper.h"

namespace fg {
namespace {

constexpr int kPollMilliseconds = 50;
constexpr size_t kPipeBytes = size_t{64} << 10;

class Pipe {
 public:
  Pipe() {
    if (::pipe2(ends_.data(), O_CLOEXEC) != 0) fail_errno("make", "a pipe");
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close_writer();
    ::close(ends_[0]);
  }

  int writer() const { return ends_[1]; }
  void close_writer() {
    if (ends_[1] >= 0) ::close(std::exchange(ends_[1], -1));
  }

  pollfd watch() const { return {.fd = ends_[0], .events = POLLIN, .revents = 0}; }

  void read_onto(std::string& text) const {
    std::array<char, kPipeBytes> bytes;
    text.append(bytes.data(), read_some(ends_[0], bytes, "a pipe"));
  }

 private:
  std::array<int, 2> ends_{};
};

class Keeper {
 public:
  Keeper(const Launch& launch, Channels channels) : process_(start_keeper(launch, channels)) {}
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper() {
    if (::waitpid(process_, nullptr, WNOHANG) != 0) return;
    ::kill(process_, SIGTERM);
    while (::waitpid(process_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

 private:
  pid_t process_;
};

// Text that is cut again keeps the one mark, at the same place.
void cut_middle(std::string& text, size_t kept_bytes) {
  constexpr std::string_view kMark = "\n[...]\n";
  if (text.size() > kept_bytes + kMark.size()) text.replace(kept_bytes / 2, text.size() - kept_bytes, kMark);
}

Ending read_ending(const Pipe& report, const std::string& program) {
  std::string bytes;
  report.read_onto(bytes);
  Ending ending{Ending::Kind::killed, SIGKILL};  // only that can silence a keeper
  if (bytes.size() >= sizeof ending) std::memcpy(&ending, bytes.data(), sizeof ending);
  if (ending.kind != Ending::Kind::not_started) return ending;
  if (ending.code == ENOENT && exists(program)) {
    fail(Fault::system, "cannot start ", program,
         ": its interpreter is missing; check the #! line, which must not end in CRLF");
  }
  errno = ending.code;
  fail_errno("start", program);
}

}  // namespace

ChildRun run_child(const Launch& launch, const std::function<void()>& waiting) {
  const File input(launch.input_path);
  const Pipe output;  // we keep these two open for writing, so they are ready only when they hold bytes
  const Pipe errors;
  Pipe report;
  const Keeper keeper(launch, {input.descriptor(), output.writer(), errors.writer(), report.writer()});
  report.close_writer();

  ChildRun run;
  while (run.output.size() <= launch.most_output_bytes) {
    waiting();
    // The report is looked at first: if it is there, then so is all that the program wrote.
    std::array watched = {report.watch(), output.watch(), errors.watch()};
    if (::poll(watched.data(), watched.size(), kPollMilliseconds) < 0 && errno != EINTR) {
      fail_errno("wait for", launch.command[0]);
    }
    const auto [ended, has_output, has_errors] = watched;
    if (has_output.revents != 0) output.read_onto(run.output);
    if (has_errors.revents != 0) errors.read_onto(run.errors);
    cut_middle(run.errors, launch.kept_error_bytes);
    if (ended.revents != 0 && has_output.revents == 0 && has_errors.revents == 0) {
      run.ending = read_ending(report, launch.command[0]);
      return run;
    }
  }
  run.ending = {Ending::Kind::wrote_too_much};
  return run;
}

std::string find_program(const std::string& name) {
  namespace fs = std::filesystem;
  if (name.find('/') != std::string::npos) return fs::absolute(name);
  const std::string folders = concat(setting("PATH"), ":");
  for (size_t start = 0, end = 0; (end = folders.find(':', start)) != std::string::npos; start = end + 1) {
    const fs::path path = fs::path(folders.substr(start, end - start)) / name;
    if (::access(path.c_str(), X_OK) == 0 && !fs::is_directory(path)) return fs::absolute(path);
  }
  if (!exists(name)) fail(Fault::system, "cannot start ", quote(name), ": it is neither on PATH nor here");
  return fs::absolute(name);
}

std::string describe_signal(int signal) { return concat("signal ", signal, " (", ::strsignal(signal), ')'); }

}  // namespace fg

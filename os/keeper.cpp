#include "os/keeper.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>

#include "os/error.h"

namespace fg {
namespace {

using Kind = Ending::Kind;

[[noreturn]] void report_and_exit(Channels channels, Ending ending) {
  ::_exit(::write(channels.report, &ending, sizeof ending) < 0 ? 1 : 0);
}

void lower_limit(decltype(RLIMIT_CORE) resource, rlim_t most) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, most);
  ::setrlimit(resource, &limit);
}

[[noreturn]] void become_program(const Launch& launch, Channels channels) {
  ::setsid();  // so it has no terminal, and a signal to its own group spares the keeper
  lower_limit(RLIMIT_CORE, 0);
  lower_limit(RLIMIT_FSIZE, launch.most_file_bytes);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);

  // If we were started with a standard stream closed, a channel has its number. So move them all clear first.
  std::array streams = {channels.input, channels.output, channels.errors};
  for (int& stream : streams) stream = ::fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  for (int number = 0; const int stream : streams) ::dup2(stream, number++);

  std::vector<std::string> words = launch.command;
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  ::setenv("PWD", launch.folder.c_str(), 1);
  // Not execvp, which gives a file that is no program to a shell.
  if (::chdir(launch.folder.c_str()) == 0) ::execv(arguments[0], arguments.data());
  report_and_exit(channels, {Kind::not_started, errno});
}

// The program is not reaped, so that its number still names its group and no other.
Ending wait_for(pid_t program, std::chrono::duration<double> time_limit) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::ceil<Clock::duration>(time_limit);
  sigset_t awaited;
  ::sigemptyset(&awaited);
  ::sigaddset(&awaited, SIGCHLD);
  ::sigaddset(&awaited, SIGTERM);
  while (true) {
    siginfo_t info{};
    ::waitid(P_PID, static_cast<id_t>(program), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid != 0) {
      if (info.si_code == CLD_EXITED) return {Kind::exited, info.si_status};
      return info.si_status == SIGXFSZ ? Ending{Kind::wrote_too_much} : Ending{Kind::killed, info.si_status};
    }
    const std::chrono::nanoseconds left = deadline - Clock::now();
    const timespec pause{.tv_sec = left.count() / std::nano::den, .tv_nsec = left.count() % std::nano::den};
    if (left.count() <= 0 || ::sigtimedwait(&awaited, nullptr, &pause) == SIGTERM) return {Kind::out_of_time};
  }
}

// Returns whether there was one to kill. Not every kernel has /proc/PID/task/TID/children.
bool kill_children() {
  const std::string parent_line = concat("PPid:\t", ::getpid());
  bool killed = false;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end; entry.increment(error)) {
    const auto process = parse_digits(entry->path().filename().native());
    if (!process) continue;
    std::ifstream status(entry->path() / "status");
    std::string line;
    while (std::getline(status, line) && !line.starts_with("PPid:")) continue;
    if (line == parent_line && ::kill(static_cast<pid_t>(*process), SIGKILL) == 0) killed = true;
  }
  return killed;
}

// Each death may hand the keeper more orphans.
void kill_descendants(pid_t program) {
  ::kill(program, SIGKILL);  // it may not have made its group yet
  ::kill(-program, SIGKILL);
  ::waitpid(program, nullptr, 0);
  while (true) {
    const pid_t reaped = ::waitpid(-1, nullptr, WNOHANG);
    if (reaped < 0 || (reaped == 0 && !kill_children())) return;
    if (reaped == 0) ::waitpid(-1, nullptr, 0);
  }
}

// It must not unwind into the code that forked it.
[[noreturn]] void keep(const Launch& launch, Channels channels, pid_t parent) noexcept {
  ::setpgid(0, 0);  // out of reach of a SIGKILL for the parent's whole job
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (::getppid() != parent) ::_exit(1);
  std::signal(SIGCHLD, SIG_DFL);
  const pid_t program = ::fork();
  if (program < 0) report_and_exit(channels, {Kind::not_started, errno});
  if (program == 0) become_program(launch, channels);
  const Ending ending = wait_for(program, launch.time_limit);
  kill_descendants(program);
  report_and_exit(channels, ending);
}

}  // namespace

pid_t start_keeper(const Launch& launch, Channels channels) {
  // The keeper is born with every signal blocked, so none can end it before it has tidied up.
  sigset_t all;
  sigset_t before;
  ::sigfillset(&all);
  ::sigprocmask(SIG_SETMASK, &all, &before);
  const pid_t parent = ::getpid();
  const pid_t keeper = ::fork();
  if (keeper == 0) keep(launch, channels, parent);
  ::sigprocmask(SIG_SETMASK, &before, nullptr);
  if (keeper < 0) fail_errno("start", launch.command[0]);
  return keeper;
}

}  // namespace fg

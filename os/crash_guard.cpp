#include "os/crash_guard.h"

#include <array>
#include <csetjmp>
#include <csignal>
#include <vector>

namespace fg {
namespace {

constexpr std::array kCrashSignals = {SIGSEGV, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
constexpr size_t kHandlerStackBytes = size_t{64} << 10;

// What a thread needs to come back from a crash. The handler has a stack of its own, as the crash may be an
// overflow of the thread's.
struct Recovery {
  Recovery() {
    stack_t present{};
    if (::sigaltstack(nullptr, &present) != 0 || present.ss_flags != SS_DISABLE) return;
    stack.resize(kHandlerStackBytes);
    const stack_t own{.ss_sp = stack.data(), .ss_flags = 0, .ss_size = stack.size()};
    ::sigaltstack(&own, nullptr);
  }
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;
  ~Recovery() {
    const stack_t none{.ss_sp = nullptr, .ss_flags = SS_DISABLE, .ss_size = 0};
    if (!stack.empty()) ::sigaltstack(&none, nullptr);
  }

  std::vector<char> stack;
  sigjmp_buf place{};
};

thread_local Recovery* armed = nullptr;

void recover(int signal) {
  if (armed != nullptr) ::siglongjmp(armed->place, signal);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

CrashGuard::CrashGuard() {
  struct sigaction action {};
  action.sa_handler = recover;
  action.sa_flags = SA_ONSTACK | SA_NODEFER;  // so that run() need not save the signal mask, a system call
  for (const int signal : kCrashSignals) ::sigaction(signal, &action, nullptr);
}

CrashGuard::~CrashGuard() {
  for (const int signal : kCrashSignals) std::signal(signal, SIG_DFL);
}

int CrashGuard::run(const std::function<void()>& code) {
  thread_local Recovery recovery;
  const struct Disarm {
    ~Disarm() { armed = nullptr; }
  } disarm;
  if (const int signal = sigsetjmp(recovery.place, 0); signal != 0) return signal;
  armed = &recovery;
  code();
  return 0;
}

}  // namespace fg

#include "os/interruption.h"

#include <array>
#include <atomic>
#include <csignal>

#include "base/error.h"

namespace fg {
namespace {

constexpr std::array kSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

std::atomic<int> noted = 0;

void note(int signal) { noted = signal; }

// A signal that is ignored, as under nohup, stays so.
void handle_with(void (*handler)(int)) {
  for (const int signal : kSignals) {
    if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

}  // namespace

DeferredInterruption::DeferredInterruption() { handle_with(note); }

DeferredInterruption::~DeferredInterruption() {
  handle_with(SIG_DFL);
  if (noted != 0) std::raise(noted);
}

void DeferredInterruption::unwind_if_noted() {
  if (noted != 0) fail(Fault::system, "interrupted");
}

}  // namespace fg

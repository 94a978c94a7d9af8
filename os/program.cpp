#include "os/program.h"

#include <csignal>
#include <cstdio>

#include "base/error.h"

namespace fg {
namespace {

int exit_status(const Error& error) {
  if (error.blames_query()) return 1;
  return error.fault() == Fault::usage ? 2 : 3;
}

// The results before an error are written before its message.
int run_and_flush(const std::function<int(Output&)>& body) {
  Output out = output_to(kStandardOutput, "standard output");
  try {
    const int status = body(out);
    out.flush();
    return status;
  } catch (...) {
    out.flush();
    throw;
  }
}

}  // namespace

void report(std::string_view program, std::string_view message) {
  std::fputs(concat(program, ": ", printable(message), '\n').c_str(), stderr);
}

int run_program(std::string_view program, const std::function<int(Output&)>& body) {
  std::signal(SIGPIPE, SIG_DFL);  // a closed pipe ends the program quietly, whatever the parent set
  std::signal(SIGXFSZ, SIG_IGN);  // a file size limit is a failed write like any other
  try {
    return run_and_flush(body);
  } catch (const Error& error) {
    const std::string hint = error.fault() == Fault::usage ? concat("\nTry '", program, " --help'.") : "";
    report(program, error.what() + hint);
    return exit_status(error);
  } catch (const std::bad_alloc&) {
    report(program, "out of memory");
  } catch (const std::exception& error) {
    report(program, error.what());
  }
  return 3;
}

}  // namespace fg

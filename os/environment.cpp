#include "os/environment.h"

#include <dlfcn.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdlib>

namespace fg {
namespace {

std::string real_path(const char* file) {
  std::array<char, PATH_MAX> path{};
  return ::realpath(file, path.data()) != nullptr ? path.data() : "";
}

}  // namespace

std::string_view setting(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string program_path() {
  std::array<char, PATH_MAX> path{};
  if (::readlink("/proc/self/exe", path.data(), path.size() - 1) > 0) return path.data();
  // A sandbox or a chroot may have no /proc.
  return real_path(
      reinterpret_cast<const char*>(::getauxval(AT_EXECFN)));  // NOLINT(performance-no-int-to-ptr)
}

std::string library_path() {
  Dl_info library{};
  return ::dladdr(reinterpret_cast<void*>(&library_path), &library) != 0 ? real_path(library.dli_fname) : "";
}

bool exists(const std::string& path) { return ::access(path.c_str(), F_OK) == 0; }

bool is_terminal(int descriptor) { return ::isatty(descriptor) != 0; }

bool takes_escapes(int descriptor) { return is_terminal(descriptor) && setting("TERM") != "dumb"; }

}  // namespace fg

#pragma once

#include <cerrno>
#include <system_error>

#include "base/error.h"

namespace fg {

/// Fails with the reason that errno gives: "cannot read x: Is a directory".
[[noreturn]] inline void fail_errno(std::string_view action, std::string_view name) {
  const int code = errno;
  fail(Fault::system, "cannot ", action, ' ', name, ": ", std::generic_category().message(code));
}

}  // namespace fg

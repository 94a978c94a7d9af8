// The one exception that the project throws.
#pragma once

#include <stdexcept>

#include "base/text.h"

namespace fg {

enum class Fault {
  bad_input,     // also a failed verification
  out_of_range,  // a sound query that this table is too small for
  usage,
  missing_table,
  damaged_table,  // also another game's, or from a newer format
  system,         // a failed read or write, or too little memory
};

class Error : public std::runtime_error {
 public:
  Error(Fault fault, const std::string& message) : std::runtime_error(message), fault_(fault) {}

  Fault fault() const { return fault_; }

  /// Whether the query is to blame, so that the next one may still be answered.
  bool blames_query() const { return fault_ == Fault::bad_input || fault_ == Fault::out_of_range; }

 private:
  Fault fault_;
};

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(Fault fault, const Parts&... parts) {
  throw Error(fault, concat(parts...));
}

}  // namespace fg

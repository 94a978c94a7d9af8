#pragma once

#include <string>

namespace fg {

/// A temporary folder, in which bash runs commands with both programs on its PATH.
class Shell {
 public:
  struct Finished {
    int status;
    std::string out, err;
  };

  Shell();
  Shell(const Shell&) = delete;
  ~Shell();

  std::string path(const std::string& name) const { return root_ + "/work/" + name; }

  /// $EXAMPLES is the folder of the samples, and $TABLES that of the shipped tables. Pipes fail as a whole.
  Finished run(const std::string& script) const;

 private:
  std::string root_;
};

}  // namespace fg

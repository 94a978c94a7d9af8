#include "tests/support/shell.h"
#include "os/error.h"

#include <cstdlib>
#include <filesystem>

#include "tests/support/fixtures.h"

namespace fg {

Shell::Shell() : root_(std::filesystem::temp_directory_path() / "foregone-XXXXXX") {
  if (::mkdtemp(root_.data()) == nullptr) fail_errno("create", root_);
  std::filesystem::create_directory(path(""));
}

Shell::~Shell() { std::filesystem::remove_all(root_); }

Shell::Finished Shell::run(const std::string& script) const {
  write_file(root_ + "/script",
             "set -o pipefail; unset FOREGONE_TABLES NO_COLOR\n"
             "PATH='" BUILD_DIR "/bin':$PATH EXAMPLES='" SOURCE_DIR
             "/examples' "
             "TABLES='" BUILD_DIR "/share/foregone'\n" +
                 script);
  const int status =
      std::system(concat("cd '", path(""), "' && bash ../script </dev/null >../out 2>../err").c_str());
  return {WEXITSTATUS(status), read_file(root_ + "/out"), read_file(root_ + "/err")};
}

}  // namespace fg

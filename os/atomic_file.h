// Replacing a file so that readers, and crashes, see either all of the old one or all of the new.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "os/file.h"

namespace fg {

/// A hidden file beside the target, which commit() syncs and renames, and which is otherwise removed. Its
/// name follows from the target's, so writers of one target take turns, and the next removes what a killed
/// one left. The target keeps its permissions. Through a symbolic link, it is the link's target that is
/// replaced.
class Replacement {
 public:
  explicit Replacement(std::string path);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  void write_at(uint64_t offset, std::string_view bytes) const;
  void commit() const;

 private:
  bool create_and_lock();
  bool is_still_there() const;

  std::string name_;  // as it was typed
  std::string target_, partial_;
  std::optional<File> file_;
};

void replace_file(const std::string& path, std::string_view bytes);

/// Fails if replace_file() could not start.
void require_replaceable(const std::string& path);

}  // namespace fg

#pragma once

#include "os/file.h"

namespace fg {

/// Tells other processes, for as long as it lives, that a folder is in use for some purpose. It writes
/// nothing, and a killed process leaves no claim behind.
class FolderClaim {
 public:
  FolderClaim(const std::string& folder, std::string_view purpose);

  /// Whether the folder was claimed for another purpose already.
  bool is_contested() const { return contested_; }

 private:
  File folder_;
  bool contested_ = false;
};

}  // namespace fg

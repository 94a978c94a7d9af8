// Finished work, saved in a folder as numbered parts, one file each. docs/format.md describes the files.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "generator/job.h"
#include "generator/store/block_writer.h"
#include "os/folder_claim.h"

namespace fg {

struct SavedPart {
  std::string game;  // "twofour" or a heap game's code
  uint64_t number = 0;
  Part part;
};

std::string encode_saved_part(SavedPart saved);

/// Nothing if the bytes are damaged. Fails if they are whole, but of a newer version.
std::optional<SavedPart> decode_saved_part(std::string_view bytes, const std::string& name);

/// Threads may load and save different parts at once.
class Checkpoint {
 public:
  /// The number of the one part that a search for a period saves.
  static constexpr uint64_t kBookmarkPart = UINT64_MAX;

  /// Creates the folder if need be. Fails if it cannot be written, or if another game has work in it or is
  /// using it.
  Checkpoint(std::string folder, std::string game_code, const Job& job);

  /// Nothing if the part was never saved; or if it is damaged or not `sound`, which is reported.
  std::optional<Part> load(uint64_t number, const std::function<bool(const Part&)>& sound) const;
  void save(uint64_t number, const Part& part) const;

 private:
  std::string path_of(uint64_t number) const;
  std::optional<SavedPart> read(const std::string& path) const;

  std::string folder_, game_;
  const Job& job_;
  FolderClaim claim_;
};

}  // namespace fg

// Finished work, saved in a folder as numbered parts, one file each.
#pragma once

#include "generator/job.h"
#include "generator/store/part.h"
#include "os/folder_claim.h"

namespace fg {

/// Threads may load and save different parts at once. payloads.h has the types of payload.
class Checkpoint {
 public:
  /// The parts of `period`: its furthest bookmark, and that of a search which could not start from there.
  static constexpr uint64_t kFurthestBookmark = UINT64_MAX, kTrailingBookmark = UINT64_MAX - 1;

  /// Creates the folder if need be. Fails if it cannot be written, or another game has work in it or uses it.
  Checkpoint(std::string folder, std::string game_code, const Job& job);

  /// Nothing if the part was never saved; or if it is damaged or not sound, which is reported.
  template <class Payload>
  std::optional<Payload> load(uint64_t number, const std::function<bool(const Payload&)>& is_sound) const {
    std::optional<Payload> payload;
    const auto read = [&](const PartFields& fields) {
      return (payload = Payload::read(fields)) && is_sound(*payload);
    };
    if (!load_fields(number, read)) payload.reset();
    return payload;
  }

  void save(uint64_t number, const auto& payload) const {
    payload.write([&](PartFields fields) { save_fields(number, std::move(fields)); });
  }

  void remove(uint64_t number) const;

 private:
  std::string path_of(uint64_t number) const;
  std::optional<PartFields> read_own(std::string_view bytes, const std::string& path) const;
  bool load_fields(uint64_t number, const std::function<bool(const PartFields&)>& read) const;
  void save_fields(uint64_t number, PartFields fields) const;

  std::string folder_, game_;
  const Job& job_;
  FolderClaim claim_;
};

}  // namespace fg

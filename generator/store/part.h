// One file of a checkpoint, a *part*, as docs/format.md describes it. payloads.h gives its fields a meaning.
#pragma once

#include <optional>
#include <vector>

#include "base/checksum.h"

namespace fg {

constexpr std::string_view kPartSignature = "FOREPART";

/// These are views, so that a large payload is not copied on its way to or from the file.
struct PartFields {
  std::string_view head = {};
  std::vector<std::string_view> frames = {};
  std::string_view tail = {};
  std::string_view game = {};  // "twofour" or a heap game's code
  uint64_t number = 0;
};

void write_part(const PartFields& fields, const ByteSink& sink);

/// Nothing if the bytes are damaged. Fails if they are intact, but of a newer version.
std::optional<PartFields> read_part(std::string_view bytes, const std::string& path);

}  // namespace fg

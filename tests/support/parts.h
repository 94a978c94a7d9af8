// A payload as the bytes of a checkpoint's file, and back.
#pragma once

#include "generator/store/payloads.h"

namespace fg {

std::string part_bytes(std::string_view game, uint64_t number, const auto& payload) {
  std::string bytes;
  payload.write([&](PartFields fields) {
    fields.game = game;
    fields.number = number;
    write_part(fields, [&bytes](std::string_view piece) { bytes += piece; });
  });
  return bytes;
}

template <class Payload>
std::optional<Payload> payload_of(std::string_view bytes) {
  const auto fields = read_part(bytes, "part");
  return fields ? Payload::read(*fields) : std::nullopt;
}

}  // namespace fg

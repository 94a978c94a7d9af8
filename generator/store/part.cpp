#include "generator/store/part.h"

#include <boost/archive/binary_iarchive.hpp>
#include <boost/archive/binary_oarchive.hpp>

#include "base/bytes.h"
#include "base/error.h"

namespace fg {
namespace {

constexpr uint32_t kPartVersion = 1;
constexpr size_t kVersionOffset = 8, kSizeOffset = 12, kArchiveOffset = 20;

// The archive has no header, and only 64-bit numbers and raw bytes, so it is the same under every Boost.
constexpr unsigned kArchiveFlags = boost::archive::no_header | boost::archive::no_codecvt;

// An archive's buffer that neither keeps nor copies: it writes to a sink, and reads from a view.
struct PassThrough : std::streambuf {
  ByteSink sink;
  std::string_view rest;

  std::string_view take(uint64_t size) {
    if (size > rest.size()) throw std::length_error("a size is larger than the archive");
    return std::exchange(rest, rest.substr(size)).substr(0, size);
  }
  std::streamsize xsgetn(char* bytes, std::streamsize size) override {
    return static_cast<std::streamsize>(
        take(static_cast<size_t>(size)).copy(bytes, static_cast<size_t>(size)));
  }
  std::streamsize xsputn(const char* bytes, std::streamsize size) override {
    sink({bytes, static_cast<size_t>(size)});
    return size;
  }
};

void write_archive(const PartFields& fields, const ByteSink& sink) {
  PassThrough buffer;
  buffer.sink = sink;
  boost::archive::binary_oarchive archive(buffer, kArchiveFlags);
  const auto put = [&](std::string_view bytes) {
    (archive << uint64_t{bytes.size()}).save_binary(bytes.data(), bytes.size());
  };
  put(fields.game);
  archive << fields.number;
  put(fields.head);
  archive << uint64_t{fields.frames.size()};
  for (const std::string_view frame : fields.frames) put(frame);
  put(fields.tail);
}

PartFields read_archive(std::string_view bytes) {
  PassThrough buffer;
  buffer.rest = bytes;
  boost::archive::binary_iarchive archive(buffer, kArchiveFlags);
  const auto number = [&archive] {
    uint64_t value = 0;
    archive >> value;
    return value;
  };
  PartFields fields{.game = buffer.take(number()), .number = number()};
  fields.head = buffer.take(number());
  for (uint64_t left = number(); left != 0; --left) fields.frames.push_back(buffer.take(number()));
  fields.tail = buffer.take(number());
  return fields;
}

}  // namespace

void write_part(const PartFields& fields, const ByteSink& sink) {
  uint64_t size = 0;
  write_archive(fields, [&size](std::string_view piece) { size += piece.size(); });
  std::string front(kPartSignature);
  std::string back;
  append_little(front, kPartVersion);
  append_little(front, size);
  const auto write_body = [&](const ByteSink& to) {
    to(front);
    write_archive(fields, to);
  };
  append_little(back, checksum_of_pieces(write_body));
  write_body(sink);
  sink(back);
}

std::optional<PartFields> read_part(std::string_view bytes, const std::string& path) {
  constexpr size_t kEnvelopeBytes = kArchiveOffset + kChecksumBytes;
  if (bytes.size() < kEnvelopeBytes || !bytes.starts_with(kPartSignature) || !is_sealed(bytes)) return {};
  const auto version = load_little<uint32_t>(&bytes[kVersionOffset]);
  if (version > kPartVersion) {
    fail(Fault::damaged_table, path, " is a checkpoint of a newer version (", version, "); it is left alone");
  }
  const std::string_view archive = bytes.substr(kArchiveOffset, bytes.size() - kEnvelopeBytes);
  if (version != kPartVersion || load_little<uint64_t>(&bytes[kSizeOffset]) != archive.size()) return {};
  try {
    return read_archive(archive);
  } catch (const std::length_error&) {
    return {};
  }
}

}  // namespace fg

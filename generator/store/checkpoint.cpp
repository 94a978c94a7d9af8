#include "generator/store/checkpoint.h"

#include <boost/archive/binary_iarchive.hpp>
#include <boost/archive/binary_oarchive.hpp>
#include <boost/serialization/binary_object.hpp>
#include <filesystem>
#include <sstream>

#include "base/bytes.h"
#include "base/checksum.h"
#include "base/error.h"
#include "os/atomic_file.h"
#include "os/mapping.h"

namespace fg {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSignature = "FOREPART";
constexpr std::string_view kStandInSuffix = ".foregone.part";
constexpr uint32_t kVersion = 1;
constexpr size_t kEnvelopeBytes = 20;  // signature, version, and the size of the archive

// The archive has no header, and only 64-bit counts and raw bytes, so it is the same under every Boost.
constexpr unsigned kArchiveFlags = boost::archive::no_header | boost::archive::no_codecvt;

// Saves or loads. Boost would allocate whatever a count asks for, so every count is first taken out of
// `room`, the bytes that the archive can still hold.
template <class Archive>
void transfer(Archive& archive, SavedPart& saved, uint64_t room) {
  const auto transfer_size = [&](auto& sequence, uint64_t bytes_each) {
    uint64_t size = sequence.size();
    archive& size;
    if (size > room / bytes_each) throw std::length_error("a count is larger than the archive");
    room -= size * bytes_each;
    sequence.resize(size);
  };
  const auto transfer_bytes = [&](std::string& bytes) {
    transfer_size(bytes, 1);
    archive& boost::serialization::make_binary_object(bytes.data(), bytes.size());
  };
  transfer_bytes(saved.game);
  archive& saved.number;
  transfer_bytes(saved.part.head);
  transfer_size(saved.part.frames, sizeof(uint64_t));
  for (std::string& frame : saved.part.frames) transfer_bytes(frame);
  transfer_bytes(saved.part.tail);
}

const std::string& created(const std::string& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail(Fault::system, "cannot create the checkpoint folder ", folder, ": ", error.message());
  return folder;
}

std::string stem_of(uint64_t number) {
  return number == Checkpoint::kBookmarkPart ? "period" : concat(number);
}

// Whether the path has something that never was a part. One that is cut short still starts like one.
bool is_foreign(const std::string& path) {
  const fs::file_status status = fs::symlink_status(path);
  if (!fs::exists(status)) return false;
  return !fs::is_regular_file(path) ||
         !kSignature.starts_with(Mapping(path).bytes().substr(0, kSignature.size()));
}

}  // namespace

std::string encode_saved_part(SavedPart saved) {
  std::stringbuf buffer;
  boost::archive::binary_oarchive archive(buffer, kArchiveFlags);
  transfer(archive, saved, UINT64_MAX);
  std::string bytes(kSignature);
  append_little(bytes, kVersion);
  append_little<uint64_t>(bytes, buffer.view().size());
  bytes += buffer.view();
  seal(bytes);
  return bytes;
}

std::optional<SavedPart> decode_saved_part(std::string_view bytes, const std::string& name) {
  if (bytes.size() < kEnvelopeBytes + 8 || !bytes.starts_with(kSignature) || !is_sealed(bytes)) return {};
  const auto version = load_little<uint32_t>(&bytes[8]);
  if (version > kVersion) {
    fail(Fault::damaged_table, name, " is a checkpoint of a newer version (", version, "); it is left alone");
  }
  const std::string_view payload = bytes.substr(kEnvelopeBytes, bytes.size() - kEnvelopeBytes - 8);
  if (version != kVersion || load_little<uint64_t>(&bytes[12]) != payload.size()) return {};
  try {
    std::stringbuf buffer{std::string(payload)};
    boost::archive::binary_iarchive archive(buffer, kArchiveFlags);
    SavedPart saved;
    transfer(archive, saved, payload.size());
    return saved;
  } catch (const boost::archive::archive_exception&) {
    return {};
  } catch (const std::length_error&) {
    return {};
  }
}

Checkpoint::Checkpoint(std::string folder, std::string game_code, const Job& job)
    : folder_(std::move(folder)), game_(std::move(game_code)), job_(job), claim_(created(folder_), game_) {
  if (claim_.is_contested()) {
    fail(Fault::damaged_table, folder_,
         " is another game's checkpoint, and is in use now. It is left alone; choose another folder");
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    if (entry.path().extension() == ".part" && entry.is_regular_file()) read(entry.path());
  }
  require_replaceable(path_of(0));
}

// Someone else's file of the usual name is left alone.
std::string Checkpoint::path_of(uint64_t number) const {
  const std::string usual = concat(folder_, '/', stem_of(number), ".part");
  return is_foreign(usual) ? concat(folder_, '/', stem_of(number), kStandInSuffix) : usual;
}

std::optional<SavedPart> Checkpoint::read(const std::string& path) const {
  auto saved = decode_saved_part(Mapping(path).bytes(), path);
  if (saved && saved->game != game_) {
    fail(Fault::damaged_table, folder_, " is another game's checkpoint: it is for ", quote(saved->game),
         ", not '", game_, "'. It is left alone; choose another folder");
  }
  return saved;
}

std::optional<Part> Checkpoint::load(uint64_t number, const std::function<bool(const Part&)>& sound) const {
  const std::string path = path_of(number);
  if (!fs::exists(path)) {
    if (path.ends_with(kStandInSuffix)) {
      job_.notify(concat("checkpoint ", folder_, '/', stem_of(number),
                         ".part is damaged, or is some other file; it is left alone"));
    }
    return std::nullopt;
  }
  auto saved = read(path);
  if (saved && saved->number == number && sound(saved->part)) return std::move(saved->part);
  job_.notify(concat("checkpoint ", path, " is damaged; solving that part again"));
  return std::nullopt;
}

void Checkpoint::save(uint64_t number, const Part& part) const {
  replace_file(path_of(number), encode_saved_part({game_, number, part}));
}

}  // namespace fg

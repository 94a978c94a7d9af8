#include "generator/store/checkpoint.h"

#include <filesystem>

#include "base/error.h"
#include "os/atomic_file.h"
#include "os/mapping.h"

namespace fg {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kStandInSuffix = ".foregone.part";

const std::string& created(const std::string& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail(Fault::system, "cannot create the checkpoint folder ", folder, ": ", error.message());
  return folder;
}

std::string stem_of(uint64_t number) {
  if (number == Checkpoint::kTrailingBookmark) return "period-trailing";
  return number == Checkpoint::kFurthestBookmark ? "period" : concat(number);
}

// Whether the path holds some other file than a part. A truncated part still starts with the signature.
bool is_foreign(const std::string& path) {
  if (!fs::exists(fs::symlink_status(path))) return false;
  return !fs::is_regular_file(path) ||
         !kPartSignature.starts_with(Mapping(path).bytes().substr(0, kPartSignature.size()));
}

}  // namespace

Checkpoint::Checkpoint(std::string folder, std::string game_code, const Job& job)
    : folder_(std::move(folder)), game_(std::move(game_code)), job_(job), claim_(created(folder_), game_) {
  if (claim_.is_contested()) {
    fail(Fault::damaged_table, folder_,
         " is another game's checkpoint, and is in use now. It is left alone; choose another folder");
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    const fs::path& path = entry.path();
    if (path.extension() == ".part" && entry.is_regular_file()) read_own(Mapping(path).bytes(), path);
  }
  require_replaceable(path_of(0));
}

// Someone else's file of the usual name is left alone.
std::string Checkpoint::path_of(uint64_t number) const {
  const std::string usual = concat(folder_, '/', stem_of(number), ".part");
  return is_foreign(usual) ? concat(folder_, '/', stem_of(number), kStandInSuffix) : usual;
}

std::optional<PartFields> Checkpoint::read_own(std::string_view bytes, const std::string& path) const {
  auto fields = read_part(bytes, path);
  if (!fields || fields->game == game_) return fields;
  fail(Fault::damaged_table, folder_, " is another game's checkpoint: it is for ", quote(fields->game),
       ", not '", game_, "'. It is left alone; choose another folder");
}

bool Checkpoint::load_fields(uint64_t number, const std::function<bool(const PartFields&)>& read) const {
  const std::string path = path_of(number);
  if (!fs::exists(path)) {
    if (path.ends_with(kStandInSuffix)) {
      job_.notify(concat("checkpoint ", folder_, '/', stem_of(number),
                         ".part is damaged, or is some other file; it is left alone"));
    }
    return false;
  }
  const Mapping file(path);
  const auto fields = read_own(file.bytes(), path);
  if (fields && fields->number == number && read(*fields)) return true;
  job_.notify(concat("checkpoint ", path, " is damaged; solving that part again"));
  return false;
}

void Checkpoint::save_fields(uint64_t number, PartFields fields) const {
  fields.game = game_;
  fields.number = number;
  const Replacement file(path_of(number));
  uint64_t offset = 0;
  Output out(
      [&](std::string_view bytes) { file.write_at(std::exchange(offset, offset + bytes.size()), bytes); });
  write_part(fields, [&out](std::string_view piece) { out.write(piece); });
  out.flush();
  file.commit();
}

void Checkpoint::remove(uint64_t number) const {
  std::error_code ignored;  // a part that stays only takes room
  fs::remove(path_of(number), ignored);
}

}  // namespace fg

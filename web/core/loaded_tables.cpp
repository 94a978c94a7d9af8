#include "web/core/loaded_tables.h"

#include "base/error.h"

namespace fg {

void LoadedTables::add(std::string_view header, std::string decoded) {
  constexpr const char* kName = "the page's table";
  Content content = decode_header(header, kName).content;
  if (decoded.size() != content_bytes(content)) fail_damaged(kName, "its content has the wrong size");
  auto& table = tables_[game_of(content).code];
  if (table && reach_of(table->content()) >= reach_of(content)) return;
  table = std::make_shared<const Table>(std::move(content), std::move(decoded), kName);
}

std::shared_ptr<const Table> LoadedTables::find(const Game& game) const {
  const auto table = tables_.find(game.code);
  return table != tables_.end() ? table->second : nullptr;
}

OpenGame LoadedTables::open(std::string_view name) const {
  Game game = parse_game(name);
  auto table = find(game);
  if (!table) fail(Fault::missing_table, describe(game), " has not been solved yet");
  return open_game(std::move(game), std::move(table));
}

}  // namespace fg

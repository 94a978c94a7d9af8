#include "generator/cli/rules_file.h"

#include <filesystem>

#include "base/error.h"
#include "os/program.h"

namespace fg::gen {

bool is_rules_file(std::string_view word) {
  return std::ranges::any_of(std::array{".cpp", ".cc", ".cxx", ".hpp", ".h"},
                             [word](const char* ending) { return word.ends_with(ending); });
}

std::string usual_table_path(const std::string& rules_path) {
  return std::filesystem::path(rules_path).filename().replace_extension(".fgt");
}

rules::Rules compile_rules(const std::string& path, const Arguments& arguments) {
  for (const std::string& definition : arguments.definitions) {
    const bool starts_a_name =
        !definition.empty() &&
        (std::isalpha(static_cast<uint8_t>(definition[0])) != 0 || definition[0] == '_');
    if (!starts_a_name) fail(Fault::usage, "-D takes NAME=VALUE, not ", quote(definition));
  }
  return rules::compile({.path = path, .definitions = arguments.definitions});
}

void warn_of_other_rules(const Table& table, const rules::Rules& rules, const std::string& path) {
  const auto* content = std::get_if<RulesContent>(&table.content());
  if (content == nullptr || content->rules_checksum == rules.checksum) return;
  report(kProgram, concat("warning: ", table.name(), " was built from other text than ", path,
                          " has now, or with other -D options"));
}

}  // namespace fg::gen

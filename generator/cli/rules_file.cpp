#include "generator/cli/rules_file.h"

#include <filesystem>

#include "base/error.h"
#include "os/program.h"

namespace fg::gen {
namespace {

// A size is written out, as C++ would take 2^6 for an xor, and 1e6 for a double.
std::string checked_definition(const std::string& definition) {
  const bool starts_a_name =
      !definition.empty() && (std::isalpha(static_cast<uint8_t>(definition[0])) != 0 || definition[0] == '_');
  if (!starts_a_name) fail(Fault::usage, "-D takes NAME=VALUE, not ", quote(definition));
  const size_t value = definition.find('=') + 1;
  const std::optional<uint64_t> size = parse_size(definition.substr(value));
  return size && !parse_digits(definition.substr(value)) ? concat(definition.substr(0, value), *size)
                                                         : definition;
}

}  // namespace

bool is_rules_file(std::string_view word) {
  return std::ranges::any_of(std::array{".cpp", ".cc", ".cxx", ".hpp", ".h"},
                             [word](const char* ending) { return word.ends_with(ending); });
}

std::string usual_table_path(const std::string& rules_path) {
  return std::filesystem::path(rules_path).filename().replace_extension(".fgt");
}

rules::Rules compile_rules(const std::string& path, const Arguments& arguments) {
  rules::RulesFile file{.path = path, .definitions = arguments.definitions};
  for (std::string& definition : file.definitions) definition = checked_definition(definition);
  return rules::compile(file);
}

void warn_of_other_rules(const Table& table, const rules::Rules& rules, const std::string& path) {
  const auto* content = std::get_if<RulesContent>(&table.content());
  if (content == nullptr || content->rules_checksum == rules.checksum) return;
  report(kProgram, concat("warning: ", table.name(), " was built from other text than ", path,
                          " has now, or with other -D options"));
}

}  // namespace fg::gen

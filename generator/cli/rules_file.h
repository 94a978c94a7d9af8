// What the verbs that take a file of rules share.
#pragma once

#include "generator/cli/arguments.h"
#include "generator/rules/plugin/compile.h"
#include "runtime/table/table.h"

namespace fg::gen {

constexpr Option kDefineOption = {"define,D", "NAME=VALUE",
                                  "define a macro for the rules; it may be given again"};

/// Whether the word is named as C++ source is.
bool is_rules_file(std::string_view word);

/// The table that `build` writes by default: in the current folder, under the file's name.
std::string usual_table_path(const std::string& rules_path);

/// With the definitions of -D.
rules::Rules compile_rules(const std::string& path, const Arguments& arguments);

/// Warns if the table records other rules than these. They may differ only in a comment.
void warn_of_other_rules(const Table& table, const rules::Rules& rules, const std::string& path);

}  // namespace fg::gen

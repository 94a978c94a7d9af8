// The languages whose sources the judge knows.
#pragma once

#include <optional>
#include <string>

namespace fg {

enum class SourceLanguage { c, cpp, java, python };

/// By the file's extension.
std::optional<SourceLanguage> language_of(const std::string& path);

/// "C", "C++", "Java" or "Python".
std::string_view language_name(SourceLanguage language);

}  // namespace fg

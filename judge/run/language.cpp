#include "judge/run/language.h"

#include <array>
#include <cctype>
#include <filesystem>

namespace fg {

std::optional<SourceLanguage> language_of(const std::string& path) {
  std::string extension = std::filesystem::path(path).extension();
  if (extension == ".C") return SourceLanguage::cpp;  // as for the compilers
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (extension == ".c") return SourceLanguage::c;
  if (extension == ".java") return SourceLanguage::java;
  if (extension == ".py") return SourceLanguage::python;
  for (const char* cpp : {".cpp", ".cc", ".cxx", ".c++"}) {
    if (extension == cpp) return SourceLanguage::cpp;
  }
  return std::nullopt;
}

std::string_view language_name(SourceLanguage language) {
  return std::array{"C", "C++", "Java", "Python"}.at(static_cast<size_t>(language));
}

}  // namespace fg

#pragma once

#include <string>
#include <string_view>

namespace fg {

/// A student's file is named after the student, but Java needs these two names, which only its text can give.
struct JavaNames {
  std::string file;        // javac wants the public class's name, with ".java"
  std::string main_class;  // with its package
};

/// For a source that does not compile, any answer will do.
JavaNames java_names(std::string_view source);

}  // namespace fg

# Writes the files in TABLES as the C++ source SOURCE, which defines runtime/table/built_in.h.
set(entries "")
foreach(table ${TABLES})
  cmake_path(GET table FILENAME name)
  file(READ "${table}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "      {\"${name}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE "${SOURCE}" "#include \"runtime/table/built_in.h\"

std::span<const fg::BuiltInTable> fg::built_in_tables() {
  using namespace std::string_view_literals;
  static constexpr BuiltInTable kTables[] = {
${entries}  };
  return kTables;
}
")

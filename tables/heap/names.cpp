#include "tables/heap/names.h"

#include "tables/heap/octal.h"

namespace fg {

std::optional<HeapRules> parse_code(std::string_view code) { return parse_octal(code); }

std::string code_of(const HeapRules& rules) { return spell_octal(rules).value(); }

}  // namespace fg

#include "generator/export/source_writer.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cctype>

namespace fg {
namespace {

constexpr size_t kColumns = 100;
constexpr size_t kMaxListedNumbers = 2000;

// A packed character is '0' plus six bits. A number may straddle 5 more bits than its own, and all must fit
// in 64.
constexpr uint64_t kCharacterBits = 6;
constexpr uint64_t kMaxPackedBits = 64 - (kCharacterBits - 1);

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

uint64_t distance_from(int64_t min, int64_t number) {
  return static_cast<uint64_t>(number) - static_cast<uint64_t>(min);
}

// Each number less `min`, in `width` bits, highest bit first.
std::string pack_bits(std::span<const int64_t> numbers, int64_t min, uint64_t width) {
  std::string text((numbers.size() * width + kCharacterBits - 1) / kCharacterBits, '0');
  for (uint64_t at = 0; const int64_t number : numbers) {
    for (uint64_t place = width; place-- > 0; ++at) {
      const uint64_t bit = distance_from(min, number) >> place & 1;
      char& character = text[at / kCharacterBits];
      if (bit != 0) character = static_cast<char>(character + (32 >> at % kCharacterBits));
    }
  }
  return text;
}

// The functions that undo pack_bits().
constexpr std::string_view kCppUnpacker = R"(static long long @function(long long i) {
  const long long start = i * @width, end = start + @width;
  unsigned long long bits = 0;
  for (long long at = start / 6; at * 6 < end; ++at) bits = bits << 6 | ((@text[at] - '0') & 63);
  return static_cast<long long>(bits >> (5 - (end - 1) % 6) & @mask)@min;
}
)";

constexpr std::string_view kPythonUnpacker = R"(

def @function(i):
    start, end = i * @width, (i + 1) * @width
    bits = 0
    for character in @text[start // 6:(end + 5) // 6]:
        bits = bits << 6 | character - 48
    return (bits >> -end % 6 & @mask)@min
)";

}  // namespace

std::string plus_term(int64_t number) {
  if (number == 0) return "";
  return number > 0 ? concat(" + ", number) : concat(" - ", distance_from(number, 0));
}

std::string wrap_words(std::string_view text, std::string_view prefix) {
  std::string lines, line;
  for (const std::string_view word : split(text, " ")) {
    if (!line.empty() && prefix.size() + line.size() + 1 + word.size() > kColumns) {
      lines += concat(prefix, std::exchange(line, ""), '\n');
    }
    line += concat(line.empty() ? "" : " ", word);
  }
  return concat(lines, prefix, line, '\n');
}

std::string SourceWriter::respell(std::string_view expression) const {
  std::string text(expression);
  if (is_cpp()) return text;
  for (const auto& [cpp, python] :
       {std::pair{" / ", " // "}, {" && ", " and "}, {" || ", " or "}, {"std::", ""}, {"0LL", "0"}}) {
    text = replaced(text, cpp, python);
  }
  return text;
}

std::string SourceWriter::constant_name(std::string_view name) const {
  std::string text = concat(function_, '_', name);
  for (char& c : text) c = static_cast<char>(std::toupper(c));
  return text;
}

std::string SourceWriter::comment_lines(std::string_view text, std::string_view indent) const {
  return wrap_words(text, concat(indent, is_cpp() ? "// " : "# "));
}

void SourceWriter::define_list(std::string_view name, std::span<const int64_t> numbers) {
  assert(!numbers.empty());
  const std::string lines = wrap_words(joined(numbers, ", "), "    ");
  constants_ += is_cpp() ? concat("\nstatic const long long ", name, "[] = {\n", lines, "};\n")
                         : concat("\n\n", name, " = [\n", lines, "]\n");
}

void SourceWriter::define_text(std::string_view name, std::string_view text) {
  constants_ += is_cpp() ? concat("static const char ", name, "[] =") : concat(name, " = (");
  for (size_t at = 0; at < text.size(); at += kColumns) {
    std::string line = replaced(text.substr(at, kColumns), "\\", "\\\\");
    // Two question marks may start a trigraph. The second pass parts the pairs that the first one leaves.
    if (is_cpp()) line = replaced(replaced(line, "??", "?\\?"), "??", "?\\?");
    constants_ += concat(is_cpp() ? "\n    \"" : "\n    b\"", line, '"');
  }
  constants_ += is_cpp() ? ";\n" : ")\n";
}

SourceWriter::Array SourceWriter::array(std::string_view name, std::span<const int64_t> numbers) {
  const auto [min, max] = std::ranges::minmax(numbers);
  if (numbers.size() > kMaxListedNumbers && distance_from(min, max) >> kMaxPackedBits == 0) {
    return packed_array(name, numbers);
  }
  define_list(constant_name(name), numbers);
  return {.before = constant_name(name) + '[', .after = "]"};
}

SourceWriter::Array SourceWriter::packed_array(std::string_view name, std::span<const int64_t> numbers) {
  const auto [min, max] = std::ranges::minmax(numbers);
  const auto width = static_cast<uint64_t>(std::bit_width(distance_from(min, max) | 1));
  assert(width <= kMaxPackedBits);
  const std::string function = concat(function_, '_', name, "_at");
  constants_ += is_cpp() ? "\n" : "\n\n";
  constants_ += comment_lines(concat(counted(numbers.size(), "number"), " of ", counted(width, "bit"),
                                     ". Each character is '0' plus six bits."),
                              "");
  define_text(constant_name(name), pack_bits(numbers, min, width));

  std::string unpacker(is_cpp() ? kCppUnpacker : kPythonUnpacker);
  for (const auto& [blank, text] : {std::pair{"@function", function},
                                    {"@text", constant_name(name)},
                                    {"@width", concat(width)},
                                    {"@mask", concat((uint64_t{1} << width) - 1)},
                                    {"@min", plus_term(min)}}) {
    unpacker = replaced(unpacker, blank, text);
  }
  constants_ += unpacker;
  return {.before = function + '(', .after = ")"};
}

SourceWriter::Search SourceWriter::sorted_list(std::string_view name, std::span<const int64_t> keys,
                                               std::string_view key) {
  assert(std::ranges::is_sorted(keys));
  const std::string list = constant_name(name);
  define_list(list, keys);
  if (is_cpp()) {
    const std::string arguments = concat('(', list, ", ", list, " + ", keys.size(), ", ", key, ')');
    return {.found = "std::binary_search" + arguments,
            .missing = "!std::binary_search" + arguments,
            .index = concat("std::lower_bound", arguments, " - ", list)};
  }
  constants_ += concat(list, " = {key: i for i, key in enumerate(", list, ")}\n");
  return {.found = concat(key, " in ", list),
          .missing = concat(key, " not in ", list),
          .index = concat(list, '[', key, ']')};
}

void SourceWriter::comment(std::string_view text) { body_ += comment_lines(text, is_cpp() ? "  " : "    "); }

void SourceWriter::let(std::string_view variable, std::string_view expression) {
  statement(concat(is_cpp() ? "long long " : "", variable, " = ", expression));
}

void SourceWriter::statement(std::string_view text) {
  body_ += is_cpp() ? concat("  ", text, ";\n") : concat("    ", respell(text), '\n');
}

void SourceWriter::add_if(std::string_view condition, std::string_view action) {
  if (!is_cpp()) {
    body_ += concat("    if ", respell(condition), ":\n        ", action, '\n');
    return;
  }
  const std::string test = concat("  if (", condition, ')');
  body_ += concat(test, test.size() + action.size() + 2 > kColumns ? "\n    " : " ", action, ";\n");
}

void SourceWriter::when(std::string_view condition, std::string_view action) {
  add_if(condition, respell(action));
}

void SourceWriter::fail_when(std::string_view condition, std::string_view message) {
  assert(message.find_first_of("\"\\\n") == std::string_view::npos);
  add_if(condition, concat(is_cpp() ? "throw std::out_of_range" : "raise ValueError", "(\"", message, "\")"));
}

std::string SourceWriter::finish(std::string_view heading) const {
  if (!is_cpp()) {
    return concat(comment_lines(heading, ""), constants_, "\n\ndef ", function_, '(',
                  joined(parameters_, ", "), "):\n", body_);
  }
  const bool has_algorithms =
      body_.find("std::m") != std::string::npos || body_.find("_search") != std::string::npos;
  return concat(comment_lines(heading, ""), has_algorithms ? "#include <algorithm>\n" : "",
                "#include <stdexcept>\n", constants_, '\n', type_, ' ', function_, "(long long ",
                joined(parameters_, ", long long "), ") {\n", body_, "}\n");
}

}  // namespace fg

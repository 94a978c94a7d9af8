// The two formats of a statement.
#pragma once

#include <string>
#include <string_view>

namespace fg {

/// Text that stays text. TeX's is for the inside of \texttt.
std::string escape_tex(std::string_view text);
std::string escape_html(std::string_view text);

/// It knows only the TeX that the statements use: paragraphs, headings, one level of lists, \texttt, and math
/// with \le and powers. Each heading or paragraph ends in a line feed.
std::string html_of_tex(std::string_view tex);

}  // namespace fg

// The spaces outside ASCII that may stand between numbers.
#pragma once

#include <array>
#include <string_view>

namespace fg {

enum class Gap {
  plain,
  grouping,   // some locales put it between the thousands of one number
  invisible,  // it shows as nothing, so alone it may not separate two numbers
};

struct WideSpace {
  std::string_view bytes;
  Gap gap = Gap::plain;
};

/// Unicode's space separators; the no-break space of Latin-1; the zero-width space; and the byte order mark
/// of a file that was appended to another.
constexpr std::array<WideSpace, 19> kWideSpaces = {{{"\u00a0", Gap::grouping},
                                                    {"\xa0", Gap::grouping},
                                                    {"\u2007", Gap::grouping},
                                                    {"\u2008", Gap::grouping},
                                                    {"\u2009", Gap::grouping},
                                                    {"\u200a", Gap::grouping},
                                                    {"\u202f", Gap::grouping},
                                                    {"\u200b", Gap::invisible},
                                                    {"\ufeff", Gap::invisible},
                                                    {"\u1680"},
                                                    {"\u2000"},
                                                    {"\u2001"},
                                                    {"\u2002"},
                                                    {"\u2003"},
                                                    {"\u2004"},
                                                    {"\u2005"},
                                                    {"\u2006"},
                                                    {"\u205f"},
                                                    {"\u3000"}}};

}  // namespace fg

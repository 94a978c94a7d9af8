// The little SVG that the pictures need. No text in them comes from the user.
#pragma once

#include "base/output.h"

namespace fg::svg {

constexpr std::string_view kBlue = "#0072b2";
constexpr std::string_view kOrange = "#e69f00";
constexpr std::string_view kGrey = "#cfcfcf";

inline void text(Output& out, int64_t x, int64_t y, std::string_view words,
                 std::string_view anchor = "start") {
  out.print("<text x='", x, "' y='", y, "' text-anchor='", anchor, "'>", words, "</text>\n");
}

/// The outline of a rectangle. One fill() takes any number of them.
inline std::string box(int64_t x, int64_t y, int64_t width, int64_t height) {
  return concat('M', x, ' ', y, 'h', width, 'v', height, 'h', -width, 'z');
}

inline void fill(Output& out, std::string_view boxes, std::string_view colour) {
  if (!boxes.empty()) out.print("<path fill='", colour, "' d='", boxes, "'/>\n");
}

inline void begin(Output& out, int64_t width, int64_t height, std::string_view title) {
  out.print("<svg xmlns='http://www.w3.org/2000/svg' width='", width, "' height='", height, "' viewBox='0 0 ",
            width, ' ', height, "' font-family='sans-serif' font-size='13'>\n<title>", title, "</title>\n");
  fill(out, box(0, 0, width, height), "white");
  out.print("<text x='20' y='28' font-size='18'>", title, "</text>\n");
}

inline void end(Output& out) { out.print("</svg>\n"); }

}  // namespace fg::svg

#include "judge/package/markup.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"

namespace fg {
namespace {

struct TexCommand {
  std::string_view tex, html;
  std::string_view html_at_brace = {};  // for the brace that closes it
};

constexpr TexCommand kTexCommands[] = {{"\\problemname{", "<h1>", "</h1>"},
                                       {"\\section*{", "<h2>", "</h2>"},
                                       {"\\texttt{", "<code>", "</code>"},
                                       {"^{", "<sup>", "</sup>"},
                                       {"\\begin{itemize}", "<ul>"},
                                       {"\\end{itemize}", "</ul>"},
                                       {"\\item ", "<li>"},
                                       {"\\le", "&le;"},
                                       {"~", "&nbsp;"}};

std::string html_of_paragraph(std::string_view tex) {
  std::string html = tex.starts_with('\\') ? "" : "<p>";
  std::string_view at_brace;  // braces do not nest
  for (bool in_math = false; !tex.empty();) {
    const auto* command =
        std::ranges::find_if(kTexCommands, [&](auto each) { return tex.starts_with(each.tex); });
    if (command != std::end(kTexCommands)) {
      html += command->html;
      if (!command->html_at_brace.empty()) at_brace = command->html_at_brace;
      tex.remove_prefix(command->tex.size());
      continue;
    }
    const char c = tex[0];
    tex.remove_prefix(1);
    if (c == '$') {
      in_math = !in_math;
    } else if (c == '}') {
      html += at_brace;
    } else {
      html += in_math && c >= 'A' && c <= 'Z' ? concat("<var>", c, "</var>") : concat(c);
    }
  }
  return html.ends_with('\n') ? html : html + '\n';
}

}  // namespace

std::string escape_tex(std::string_view text) {
  std::string tex;
  for (const char c : text) {
    switch (c) {
      case '\\': tex += "\\textbackslash{}"; break;
      case '~': tex += "\\textasciitilde{}"; break;
      case '^': tex += "\\textasciicircum{}"; break;
      default:
        if (std::string_view("{}$&#%_").find(c) != std::string_view::npos) tex += '\\';
        // The empty group keeps two marks, such as "--", from joining into one.
        tex += concat(c, std::ispunct(static_cast<unsigned char>(c)) != 0 ? "{}" : "");
    }
  }
  return tex;
}

std::string escape_html(std::string_view text) {
  std::string html;
  for (const char c : text) html += c == '<' || c == '>' || c == '&' ? concat("&#", int{c}, ';') : concat(c);
  return html;
}

std::string html_of_tex(std::string_view tex) {
  std::string html;
  while (!tex.empty()) {
    const std::string_view paragraph = tex.substr(0, tex.find("\n\n"));
    html += html_of_paragraph(paragraph);
    tex.remove_prefix(std::min(paragraph.size() + 2, tex.size()));
  }
  return html;
}

}  // namespace fg

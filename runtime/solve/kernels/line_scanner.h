// The front of the fast path. Text is *plain* while the lexer would take it without an error or a doubt:
// digits, with decimal points if lengths are real; spaces, tabs, semicolons, commas and quotes, as the
// dialect allows them; and lines that end in LF or CRLF.
#pragma once

#include <array>
#include <string_view>

#include "runtime/solve/kernels/byte_masks.h"
#include "runtime/solve/kernels/fast_path.h"

namespace fg {

/// What a number may be made of.
struct Alphabet {
  char top_digit;
  bool has_points;
};

/// 64 bytes of text. The masks have nothing from the first byte that is not plain on.
struct Stretch {
  const char* text;  // as many bytes again can be read behind it
  size_t offset;
  uint64_t starts;       // of numbers
  uint64_t inner_bytes;  // the other bytes of numbers
  uint64_t line_feeds;
};

/// Finds the bytes that are not plain, in stretches that hold more than digits, spaces and line feeds.
template <class Vectors>
class StrayFinder {
 public:
  explicit StrayFinder(Form form)
      : form_(form),
        is_always_needed_(form.dialect == Dialect::bare_commas || form.layout == Layout::inside_line) {}

  bool is_needed() const {
    return (uint64_t{is_always_needed_} | after_return_.carry() | after_comma_.carry() | quote_carries_) != 0;
  }

  FG_KERNEL uint64_t strays(const char* text, uint64_t numbers, uint64_t after_numbers, uint64_t line_feeds,
                            uint64_t spaces) {
    const uint64_t returns = bytes_equal<Vectors>(text, '\r');
    const uint64_t commas = bytes_equal<Vectors>(text, ',');
    const uint64_t quotes = is_always_needed_ ? 0 : bytes_equal<Vectors>(text, '"');
    uint64_t strays = after_return_(returns) & ~line_feeds;
    if ((quotes | quote_carries_) != 0) strays |= stray_quotes(quotes, numbers, after_numbers);
    const uint64_t after_bare_commas = after_comma_(commas & after_numbers) & numbers;
    uint64_t known = numbers | commas | spaces | quotes;
    if (form_.dialect == Dialect::loose) {
      known |= bytes_equal<Vectors>(text, '\t') | bytes_equal<Vectors>(text, ';');
      strays |= after_bare_commas;
    } else {
      strays |= after_space_(spaces) & (numbers | commas);  // spaces may only end a line
      strays |= after_bare_commas & bytes_equal<Vectors>(text, '0') &
                bytes_between<Vectors>(text + 1, '0', '9');  // as in 1,000
    }
    if (form_.layout != Layout::inside_line) return strays | ~(known | returns | line_feeds);

    // The lexer will go on from the start of a game, so that must be told from a group of thousands, which
    // takes the byte behind it; and a row of bare commas must stay one row.
    strays |= ~known | bytes_equal<Vectors>(text + 1, '\0');
    return form_.dialect == Dialect::loose ? strays : strays | (commas & ~after_numbers);
  }

 private:
  // Two quotes may hold one number, and then count as a part of it.
  FG_KERNEL uint64_t stray_quotes(uint64_t quotes, uint64_t numbers, uint64_t& after_numbers) {
    const uint64_t closing = quotes & after_numbers;
    const uint64_t after_opening = after_opening_(quotes ^ closing);
    const uint64_t after_closing = after_closing_(closing);
    const uint64_t should_close = quoted_ends_(numbers, after_opening & numbers);
    quote_carries_ = after_opening_.carry() | after_closing_.carry() | quoted_ends_.carry();
    after_numbers |= after_closing;
    return (after_opening & ~numbers) | (closing ^ should_close) | (after_closing & (numbers | quotes));
  }

  Form form_;
  bool is_always_needed_;
  Follower after_return_, after_comma_, after_space_, after_opening_, after_closing_;
  RunEnds quoted_ends_;
  uint64_t quote_carries_ = 0;
};

/// Calls visit(stretch) until it returns false, or the text ends or stops being plain.
template <class Vectors, class Visit>
FG_KERNEL inline void scan(std::string_view text, Form form, Alphabet alphabet, Visit visit) {
  std::array<char, 3 * kStride> padded;
  StrayFinder<Vectors> finder(form);
  Follower after_number;
  for (size_t offset = 0; offset < text.size(); offset += kStride) {
    const char* at = &text[offset];
    if (const size_t left = text.size() - offset; left < 2 * kStride) {
      padded.fill(0);
      at = static_cast<const char*>(std::memcpy(padded.data(), at, left));
    }
    uint64_t numbers = bytes_between<Vectors>(at, '0', alphabet.top_digit);
    const uint64_t line_feeds = bytes_equal<Vectors>(at, '\n');
    const uint64_t spaces = bytes_equal<Vectors>(at, ' ');
    const bool is_simple = ~(numbers | line_feeds | spaces) == 0 && !finder.is_needed();
    if (!is_simple && alphabet.has_points) numbers |= bytes_equal<Vectors>(at, '.');
    const uint64_t after_numbers = after_number(numbers);
    const uint64_t strays = is_simple ? 0 : finder.strays(at, numbers, after_numbers, line_feeds, spaces);
    const uint64_t plain = below_lowest(strays);
    const Stretch stretch{.text = at,
                          .offset = offset,
                          .starts = numbers & ~after_numbers & plain,
                          .inner_bytes = numbers & after_numbers & plain,
                          .line_feeds = line_feeds & plain};
    if (!visit(stretch) || strays != 0) return;
  }
}

}  // namespace fg

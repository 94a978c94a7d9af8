// Heaps and values are gathered into a grid of bounded size, and a cell is darker the more heaps fall in it.
#include <algorithm>
#include <cmath>

#include "generator/export/export.h"
#include "generator/export/svg.h"
#include "runtime/heap/oracle.h"

namespace fg {
namespace {

constexpr int64_t kWidth = 1020;
constexpr int64_t kHeight = 420;
constexpr int64_t kLeft = 70;
constexpr int64_t kTop = 80;
constexpr std::array<std::string_view, 4> kShades = {"#a9cde4", "#5ba3cf", svg::kBlue, "#003a5c"};

// Items 0 to count - 1 along an axis, the same number in each cell, and cells at least three pixels wide.
struct Axis {
  int64_t count, pixels;
  int64_t per_cell = (count * 3 + pixels - 1) / pixels;
  int64_t cells = (count + per_cell - 1) / per_cell;

  int64_t edge(int64_t cell) const { return cell * pixels / cells; }
  int64_t centre_of(int64_t item) const { return (2 * item + 1) * pixels / (2 * cells * per_cell); }

  // The round distance between labels.
  int64_t step() const {
    for (int64_t power = 1;; power *= 10) {
      for (const int64_t step : {power, 2 * power, 5 * power}) {
        if (count <= 10 * step) return step;
      }
    }
  }
};

void draw_axes(const Axis& heaps, const Axis& values, Output& out) {
  std::string lines;
  for (int64_t heap = 0; heap < heaps.count; heap += heaps.step()) {
    lines += svg::box(kLeft + heaps.centre_of(heap), kTop + kHeight, 1, 6);
    svg::text(out, kLeft + heaps.centre_of(heap), kTop + kHeight + 20, concat(heap), "middle");
  }
  for (int64_t value = 0; value < values.count; value += values.step()) {
    const int64_t y = kTop + kHeight - values.centre_of(value);
    lines += svg::box(kLeft - 6, y, kWidth + 6, 1);
    svg::text(out, kLeft - 10, y + 5, concat(value), "end");
  }
  svg::fill(out, lines + svg::box(kLeft, kTop + kHeight, kWidth, 1), svg::kGrey);
  svg::text(out, kLeft + kWidth / 2, kTop + kHeight + 42, "heap", "middle");
  svg::text(out, kLeft - 10, kTop - 8, "value", "end");
}

void draw_cells(const HeapOracle& oracle, const Axis& heaps, const Axis& values, Output& out) {
  std::vector<std::vector<int64_t>> grid(static_cast<size_t>(values.cells),
                                         std::vector<int64_t>(static_cast<size_t>(heaps.cells)));
  int64_t fullest = 1;
  for (int64_t heap = 0; heap < heaps.count; ++heap) {
    const int64_t value = std::min<int64_t>(oracle.grundy(static_cast<uint64_t>(heap)), values.count - 1);
    auto& row = grid[static_cast<size_t>(value / values.per_cell)];
    fullest = std::max(fullest, ++row[static_cast<size_t>(heap / heaps.per_cell)]);
  }
  const auto shade_of = [fullest](int64_t count) {
    const double depth =
        std::log(static_cast<double>(count + 1)) / std::log(static_cast<double>(fullest + 1));
    return static_cast<size_t>(std::ceil(depth * kShades.size()));  // 0 for an empty cell
  };

  std::array<std::string, kShades.size() + 1> boxes;
  const int64_t height = std::min<int64_t>(8, (kHeight + values.cells - 1) / values.cells);
  for (int64_t level = 0; const auto& row : grid) {
    const int64_t y = kTop + kHeight - (values.edge(level) + values.edge(level + 1) + height) / 2;
    for (auto cell = row.begin(); cell != row.end();) {
      const size_t shade = shade_of(*cell);
      const auto end = std::find_if(cell, row.end(), [&](int64_t count) { return shade_of(count) != shade; });
      const int64_t x = heaps.edge(cell - row.begin());
      boxes[shade] += svg::box(kLeft + x, y, heaps.edge(end - row.begin()) - x, height);
      cell = end;
    }
    ++level;
  }
  for (size_t shade = 0; shade < kShades.size(); ++shade) svg::fill(out, boxes[shade + 1], kShades[shade]);
}

}  // namespace

void draw(const HeapOracle& oracle, Output& out) {
  const HeapContent& content = oracle.content();
  const Axis heaps{static_cast<int64_t>(content.longest_heap + 1), kWidth};
  const Axis values{content.largest_value + 1, kHeight};
  svg::begin(out, kLeft + kWidth + 40, kTop + kHeight + 56,
             concat("Grundy values of ", describe(game_of(content)), ", heaps 0 to ", content.longest_heap));
  std::string caption = "No period is proved.";
  if (const auto period = content.period()) {
    const int64_t x = static_cast<int64_t>(period->preperiod) * kWidth / (heaps.cells * heaps.per_cell);
    svg::fill(out, svg::box(kLeft + x, kTop, kWidth - x, kHeight), "#fdf0d5");
    caption = concat("Shaded: from heap ", period->preperiod, " on, the values repeat with period ",
                     period->length, '.');
  }
  svg::text(out, 20, 50,
            concat(caption, " The largest value is ", content.largest_value, ", first at heap ",
                   content.largest_value_heap, heaps.per_cell > 1 ? ". Darker cells hold more heaps." : "."));
  draw_axes(heaps, values, out);
  draw_cells(oracle, heaps, values, out);
  svg::end(out);
}

}  // namespace fg

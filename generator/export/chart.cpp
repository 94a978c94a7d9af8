#include "generator/export/chart.h"

#include <algorithm>

#include "base/error.h"
#include "generator/export/svg.h"

namespace fg::chart {
namespace {

__extension__ using Wide = __int128;

// The round distance between labels.
int64_t label_step(const Axis& axis) {
  constexpr int64_t kLongLabel = 100'000'000'000;
  const int64_t max_labels = axis.first + axis.count < kLongLabel ? 10 : 5;
  for (int64_t power = 1;; power *= 10) {
    for (const int64_t step : {power, 2 * power, 5 * power}) {
      if (axis.count <= max_labels * step) return step;
    }
  }
}

std::vector<int64_t> labels_of(const Axis& axis) {
  const int64_t step = label_step(axis);
  std::vector<int64_t> labels;
  for (int64_t item = axis.first / step * step; item < axis.first + axis.count; item += step) {
    if (item >= axis.first) labels.push_back(item);
  }
  return labels;
}

}  // namespace

int64_t Axis::start_of(int64_t item) const {
  return static_cast<int64_t>(Wide{item - first} * pixels / (cells * per_cell));
}

int64_t Axis::centre_of(int64_t item) const {
  return static_cast<int64_t>(Wide{2 * (item - first) + 1} * pixels / (2 * cells * per_cell));
}

Axis Extent::axis(std::string_view name, int64_t pixels) const {
  constexpr int64_t kMaxDrawn = 1'000'000'000'000'000'000;
  if (min > max) fail(Fault::usage, "the table has no state in that range to draw");
  if (min < -kMaxDrawn || max > kMaxDrawn) fail(Fault::usage, "a picture cannot show numbers past 10^18");
  return {.name = name, .first = min, .count = max - min + 1, .pixels = pixels};
}

void begin(const Axis& x, const Axis& y, std::string_view title, Output& out) {
  svg::begin(out, kLeft + x.pixels + kRight, kTop + y.pixels + kBottom, title);
}

void draw_axes(const Axis& x, const Axis& y, Output& out) {
  const int64_t bottom = kTop + y.pixels;
  std::string lines;
  for (const int64_t item : labels_of(x)) {
    lines += svg::box(kLeft + x.centre_of(item), bottom, 1, 6);
    svg::text(out, kLeft + x.centre_of(item), bottom + 20, concat(item), "middle");
  }
  for (const int64_t item : labels_of(y)) {
    const int64_t level = bottom - y.centre_of(item);
    lines += svg::box(kLeft - 6, level, x.pixels + 6, 1);
    svg::text(out, kLeft - 10, level + 5, concat(item), "end");
  }
  svg::fill(out, lines + svg::box(kLeft, bottom, x.pixels, 1), svg::kGrey);
  svg::text(out, kLeft + x.pixels / 2, bottom + 42, x.name, "middle");
  svg::text(out, kLeft - 10, kTop - 8, y.name, "end");
}

// Neighbours of one shade in a row are drawn as one box.
void draw_cells(const Axis& x, const Axis& y, const Grid<size_t>& shades,
                std::span<const std::string_view> colours, int64_t max_height, Output& out) {
  std::vector<std::string> boxes(colours.size() + 1);
  const int64_t height = std::min(max_height, (y.pixels + y.cells - 1) / y.cells);
  for (int64_t level = 0; const std::vector<size_t>& row : shades) {
    const int64_t top = kTop + y.pixels - (y.edge(level) + y.edge(level + 1) + height) / 2;
    for (auto cell = row.begin(); cell != row.end();) {
      const auto end = std::find_if(cell, row.end(), [&](size_t shade) { return shade != *cell; });
      const int64_t left = x.edge(cell - row.begin());
      boxes[*cell] += svg::box(kLeft + left, top, x.edge(end - row.begin()) - left, height);
      cell = end;
    }
    ++level;
  }
  for (size_t shade = 1; shade < boxes.size(); ++shade) svg::fill(out, boxes[shade], colours[shade - 1]);
}

}  // namespace fg::chart

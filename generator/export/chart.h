// What the plot and the heat map share: two axes, and a grid of coloured cells between them.
#pragma once

#include <span>
#include <vector>

#include "base/output.h"

namespace fg::chart {

// The margins around the grid.
constexpr int64_t kLeft = 70, kTop = 80, kRight = 40, kBottom = 56;

/// So many items along an axis, the same number in each cell, and cells at least three pixels wide.
struct Axis {
  std::string_view name;
  int64_t first, count, pixels;
  int64_t per_cell = (count * 3 + pixels - 1) / pixels;
  int64_t cells = (count + per_cell - 1) / per_cell;

  size_t cell_of(int64_t item) const { return static_cast<size_t>((item - first) / per_cell); }

  // These are in pixels from the start of the axis.
  int64_t edge(int64_t cell) const { return cell * pixels / cells; }
  int64_t start_of(int64_t item) const;
  int64_t centre_of(int64_t item) const;
};

/// The smallest and the largest of the numbers that it has seen.
struct Extent {
  int64_t min = INT64_MAX, max = INT64_MIN;

  void include(int64_t number) {
    min = std::min(min, number);
    max = std::max(max, number);
  }

  /// Fails if it has seen none, or one too large to draw.
  Axis axis(std::string_view name, int64_t pixels) const;
};

/// By row from the bottom, then by column.
template <class Cell>
using Grid = std::vector<std::vector<Cell>>;

template <class Cell>
Grid<Cell> grid_over(const Axis& x, const Axis& y) {
  return Grid<Cell>(static_cast<size_t>(y.cells), std::vector<Cell>(static_cast<size_t>(x.cells)));
}

void begin(const Axis& x, const Axis& y, std::string_view title, Output& out);
void draw_axes(const Axis& x, const Axis& y, Output& out);

/// A cell of shade 0 stays empty, and one of shade s has colours[s - 1]. It is no higher than `max_height`.
void draw_cells(const Axis& x, const Axis& y, const Grid<size_t>& shades,
                std::span<const std::string_view> colours, int64_t max_height, Output& out);

}  // namespace fg::chart

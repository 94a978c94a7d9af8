// Heaps and values are gathered into a grid of bounded size, and a cell is darker the more heaps fall in it.
#include <algorithm>
#include <cmath>

#include "generator/export/chart.h"
#include "generator/export/pictures.h"
#include "generator/export/svg.h"

namespace fg {
namespace {

using chart::Axis;
using chart::Grid;

constexpr int64_t kPlotWidth = 1020;
constexpr int64_t kPlotHeight = 420;
constexpr int64_t kMaxMarkHeight = 8;
constexpr std::array<std::string_view, 4> kShades = {"#a9cde4", "#5ba3cf", svg::kBlue, "#003a5c"};

// How many of the heaps from `start` to `end` fall in each row.
std::vector<int64_t> count_rows(const HeapOracle& oracle, const Axis& values, uint64_t start, uint64_t end) {
  std::vector<int64_t> rows(static_cast<size_t>(values.cells));
  for (uint64_t heap = start; heap < end; ++heap) {
    ++rows[values.cell_of(std::min<int64_t>(oracle.grundy(heap), values.count - 1))];
  }
  return rows;
}

// Past the table's own range, a column of many periods is counted as a multiple of one period.
Grid<int64_t> count_cells(const HeapOracle& oracle, const Axis& heaps, const Axis& values) {
  Grid<int64_t> grid = chart::grid_over<int64_t>(heaps, values);
  const auto [preperiod, period] = oracle.content().period().value_or(Period{});
  const std::vector<int64_t> one_period = count_rows(oracle, values, preperiod, preperiod + period);
  for (int64_t column = 0; column < heaps.cells; ++column) {
    const auto start = static_cast<uint64_t>(heaps.first + column * heaps.per_cell);
    const auto end =
        static_cast<uint64_t>(heaps.first + std::min(heaps.count, (column + 1) * heaps.per_cell));
    const uint64_t periodic = std::clamp(oracle.content().longest_heap + 1, start, end);
    const uint64_t periods = period != 0 ? (end - periodic) / period : 0;
    const std::vector<int64_t> rows = count_rows(oracle, values, start, periods != 0 ? periodic : end);
    for (size_t row = 0; row < rows.size(); ++row) {
      grid[row][static_cast<size_t>(column)] = rows[row] + static_cast<int64_t>(periods) * one_period[row];
    }
  }
  return grid;
}

// Ends the picture.
void draw_counts(const Axis& heaps, const Axis& values, const Grid<int64_t>& counts, Output& out) {
  int64_t fullest = 1;
  for (const auto& row : counts) fullest = std::max(fullest, std::ranges::max(row));
  Grid<size_t> shades = chart::grid_over<size_t>(heaps, values);
  for (size_t row = 0; row < counts.size(); ++row) {
    std::ranges::transform(counts[row], shades[row].begin(), [fullest](int64_t count) {
      const double depth =
          std::log(static_cast<double>(count + 1)) / std::log(static_cast<double>(fullest + 1));
      return static_cast<size_t>(std::ceil(depth * kShades.size()));  // 0 for an empty cell
    });
  }
  chart::draw_axes(heaps, values, out);
  chart::draw_cells(heaps, values, shades, kShades, kMaxMarkHeight, out);
  svg::end(out);
}

}  // namespace

void draw_values(const HeapOracle& oracle, Range range, Output& out) {
  const HeapContent& content = oracle.content();
  const auto [first, last] = range;
  const Axis heaps =
      chart::Extent{static_cast<int64_t>(first), static_cast<int64_t>(last)}.axis("heap", kPlotWidth);
  const Axis values = chart::Extent{0, content.largest_value}.axis("value", kPlotHeight);
  chart::begin(heaps, values,
               concat("Grundy values of ", title_of(oracle.table()), ", heaps ", first, " to ", last), out);
  std::string caption = "No period is proved.";
  if (const auto period = content.period()) {
    const int64_t x = heaps.start_of(static_cast<int64_t>(std::max(period->preperiod, first)));
    if (period->preperiod <= last) {
      svg::fill(out, svg::box(chart::kLeft + x, chart::kTop, kPlotWidth - x, kPlotHeight), "#fdf0d5");
    }
    caption = concat("Shaded: from heap ", period->preperiod, " on, the values repeat with period ",
                     period->length, '.');
  }
  svg::text(out, 20, 50,
            concat(caption, " The largest value is ", content.largest_value, ", first at heap ",
                   content.largest_value_heap, heaps.per_cell > 1 ? ". Darker cells hold more heaps." : "."));
  draw_counts(heaps, values, count_cells(oracle, heaps, values), out);
}

void draw_values(const Slice& slice, Output& out) {
  chart::Extent keys, numbers;
  slice.for_each([&](Key key, Value value) {
    keys.include(static_cast<int64_t>(key));
    numbers.include(slice.number(value));
  });
  const Axis states = keys.axis(slice.names[0], kPlotWidth);
  const Axis values = numbers.axis("value", kPlotHeight);
  Grid<int64_t> counts = chart::grid_over<int64_t>(states, values);
  slice.for_each([&](Key key, Value value) {
    ++counts[values.cell_of(slice.number(value))][states.cell_of(static_cast<int64_t>(key))];
  });
  chart::begin(states, values, concat(slice.title, ": the ", slice.meaning()), out);
  if (states.per_cell > 1) svg::text(out, 20, 50, "Darker cells hold more states.");
  draw_counts(states, values, counts, out);
}

}  // namespace fg

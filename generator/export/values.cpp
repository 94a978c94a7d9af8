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

__extension__ using Wide = __int128;

// So many items along an axis, the same number in each cell, and cells at least three pixels wide.
struct Axis {
  int64_t first, count, pixels;
  int64_t per_cell = (count * 3 + pixels - 1) / pixels;
  int64_t cells = (count + per_cell - 1) / per_cell;

  int64_t edge(int64_t cell) const { return cell * pixels / cells; }
  int64_t start_of(int64_t item) const {
    return static_cast<int64_t>(Wide{item - first} * pixels / (cells * per_cell));
  }
  int64_t centre_of(int64_t item) const {
    return static_cast<int64_t>(Wide{2 * (item - first) + 1} * pixels / (2 * cells * per_cell));
  }

  // The round distance between labels.
  int64_t step() const {
    constexpr int64_t kLongLabel = 100'000'000'000;
    const int64_t most_labels = first + count < kLongLabel ? 10 : 5;
    for (int64_t power = 1;; power *= 10) {
      for (const int64_t step : {power, 2 * power, 5 * power}) {
        if (count <= most_labels * step) return step;
      }
    }
  }
};

void draw_axes(const Axis& heaps, const Axis& values, Output& out) {
  std::string lines;
  const int64_t step = heaps.step();
  for (int64_t heap = (heaps.first + step - 1) / step * step; heap < heaps.first + heaps.count;
       heap += step) {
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

// How many of the heaps from `start` to `end` fall in each row.
std::vector<int64_t> count_rows(const HeapOracle& oracle, const Axis& values, uint64_t start, uint64_t end) {
  std::vector<int64_t> rows(static_cast<size_t>(values.cells));
  for (uint64_t heap = start; heap < end; ++heap) {
    ++rows[static_cast<size_t>(std::min<int64_t>(oracle.grundy(heap), values.count - 1) / values.per_cell)];
  }
  return rows;
}

// Past the table's own range, a column of many periods is counted as so many whole ones.
std::vector<std::vector<int64_t>> count_cells(const HeapOracle& oracle, const Axis& heaps,
                                              const Axis& values) {
  std::vector grid(static_cast<size_t>(values.cells), std::vector<int64_t>(static_cast<size_t>(heaps.cells)));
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

void draw_cells(const HeapOracle& oracle, const Axis& heaps, const Axis& values, Output& out) {
  const std::vector<std::vector<int64_t>> grid = count_cells(oracle, heaps, values);
  int64_t fullest = 1;
  for (const auto& row : grid) fullest = std::max(fullest, std::ranges::max(row));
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

void draw_values(const HeapOracle& oracle, Range range, Output& out) {
  const HeapContent& content = oracle.content();
  const Axis heaps{.first = static_cast<int64_t>(range.least),
                   .count = static_cast<int64_t>(range.most - range.least + 1),
                   .pixels = kWidth};
  const Axis values{.first = 0, .count = content.largest_value + 1, .pixels = kHeight};
  constexpr size_t kLongestName = 60;
  const std::string name = describe(game_of(content));
  svg::begin(out, kLeft + kWidth + 40, kTop + kHeight + 56,
             concat("Grundy values of ", name.substr(0, kLongestName),
                    name.size() > kLongestName ? "..." : "", ", heaps ", range.least, " to ", range.most));
  std::string caption = "No period is proved.";
  if (const auto period = content.period()) {
    const int64_t x = heaps.start_of(static_cast<int64_t>(std::max(period->preperiod, range.least)));
    if (period->preperiod <= range.most) {
      svg::fill(out, svg::box(kLeft + x, kTop, kWidth - x, kHeight), "#fdf0d5");
    }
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

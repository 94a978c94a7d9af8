// The first coordinate goes rightwards and the second upwards. Where a cell holds many states, it shows their
// mean.
#include <algorithm>
#include <cmath>

#include "generator/export/chart.h"
#include "generator/export/pictures.h"
#include "generator/export/svg.h"

namespace fg {
namespace {

constexpr int64_t kMapPixels = 804;

// Orange for what the mover loses, grey for 0, and blue for what the mover wins: four shades a side.
constexpr std::array<std::string_view, 9> kHeat = {svg::kOrange, "#edb94a", "#f3d089",  "#f9e7c2", svg::kGrey,
                                                   "#a9cde4",    "#5ba3cf", svg::kBlue, "#003a5c"};
constexpr size_t kLossShade = 1, kZeroShade = 5;
constexpr double kShadesASide = 4;

struct HeatCell {
  double sum = 0;
  uint64_t states = 0, losses = 0;
};

// Each side of 0 is divided evenly, up to the extreme on that side. A Grundy value of 0 is a loss.
size_t shade_of(double number, ValueKind kind, chart::Extent numbers) {
  if (number == 0) return kind == ValueKind::grundy ? kLossShade : kZeroShade;
  const auto extreme = static_cast<double>(number > 0 ? numbers.max : numbers.min);
  const auto depth = static_cast<size_t>(std::ceil(std::min(1.0, number / extreme) * kShadesASide));
  return number > 0 ? kZeroShade + depth : kZeroShade - depth;
}

struct Swatch {
  size_t shade;
  std::string label;
};

// A swatch for each shade that a single value can have, labelled with the value furthest from 0 that has it.
std::vector<Swatch> legend_of(ValueKind kind, chart::Extent numbers) {
  std::vector<int64_t> marks = {0};
  for (const int64_t quarter : {1, 2, 3, 4}) {
    marks.push_back(std::min<int64_t>(numbers.min, 0) * quarter / 4);
    marks.push_back(std::max<int64_t>(numbers.max, 0) * quarter / 4);
  }
  std::ranges::sort(marks);
  marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
  std::vector<Swatch> legend;
  legend.reserve(marks.size());
  for (const int64_t mark : marks) {
    legend.push_back({shade_of(static_cast<double>(mark), kind, numbers),
                      kind == ValueKind::outcome ? outcome_word(outcome_of_margin(mark))
                                                 : concat(mark == 0 ? "" : "to ", mark)});
  }
  return legend;
}

void draw_legend(const std::vector<Swatch>& legend, std::string_view note, Output& out) {
  constexpr int64_t kLetterPixels = 8;
  int64_t x = 20;
  for (const auto& [shade, label] : legend) {
    svg::fill(out, svg::box(x, 39, 12, 12), kHeat[shade - 1]);
    svg::text(out, x + 16, 50, label);
    x += 30 + kLetterPixels * std::ssize(label);
  }
  svg::text(out, chart::kLeft + kMapPixels, chart::kTop - 8, note, "end");
}

}  // namespace

void draw_heat_map(const Slice& slice, bool losing, Output& out) {
  const auto side = static_cast<Key>(slice.box.max()[1]) + 1;
  const auto x_of = [side](Key key) { return static_cast<int64_t>(key / side); };
  const auto y_of = [side](Key key) { return static_cast<int64_t>(key % side); };
  chart::Extent xs, ys, numbers;
  slice.for_each([&](Key key, Value value) {
    xs.include(x_of(key));
    ys.include(y_of(key));
    numbers.include(slice.number(value));
  });
  const chart::Axis x = xs.axis(slice.names[0], kMapPixels);
  const chart::Axis y = ys.axis(slice.names[1], kMapPixels);
  numbers.axis("value", kMapPixels);  // fails if they are too large for the legend

  chart::Grid<HeatCell> cells = chart::grid_over<HeatCell>(x, y);
  slice.for_each([&](Key key, Value value) {
    HeatCell& cell = cells[y.cell_of(y_of(key))][x.cell_of(x_of(key))];
    cell.sum += static_cast<double>(slice.number(value));
    cell.losses += slice.is_loss(value) ? 1 : 0;
    ++cell.states;
  });
  chart::Grid<size_t> shades = chart::grid_over<size_t>(x, y);
  for (size_t row = 0; row < cells.size(); ++row) {
    std::ranges::transform(cells[row], shades[row].begin(), [&](const HeatCell& cell) -> size_t {
      if (cell.states == 0) return 0;
      if (losing) return cell.losses > 0 ? kLossShade : kZeroShade;
      return shade_of(cell.sum / static_cast<double>(cell.states), slice.kind, numbers);
    });
  }

  chart::begin(x, y, concat(slice.title, ": the ", losing ? "losing states" : slice.meaning()), out);
  const std::string note = concat("A cell covers ", x.per_cell, " by ", y.per_cell, " states, and shows ",
                                  losing ? "whether any of them loses." : "their mean.");
  draw_legend(losing ? std::vector<Swatch>{{kLossShade, "the mover loses"}, {kZeroShade, "does not"}}
                     : legend_of(slice.kind, numbers),
              x.per_cell > 1 || y.per_cell > 1 ? note : "", out);
  chart::draw_axes(x, y, out);
  chart::draw_cells(x, y, shades, kHeat, kMapPixels, out);
  svg::end(out);
}

}  // namespace fg

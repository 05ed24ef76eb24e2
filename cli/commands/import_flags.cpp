#include "commands/import_flags.hpp"

#include <fmt/core.h>

#include <cmath>

#include "formats/text_encoding.hpp"

namespace spritepipe::commands {
namespace {

constexpr int largest_grid_figure = 16'384;

Size parse_grid_cell(const std::string& text) {
  const std::vector<double> sides = parse_numbers("--grid", formats::lower_case(text), 'x', 2);
  for (const double side : sides) {
    if (side >= 1 && side <= largest_grid_figure && side == std::trunc(side)) continue;
    throw UsageError(
        fmt::format("--grid: the sides in \"{}\" must be whole numbers from 1 to {}", text, largest_grid_figure));
  }
  return {static_cast<int>(sides[0]), static_cast<int>(sides[1])};
}

// A pivot may lie off the canvas, as a flier's does, but far off it was surely meant in pixels.
model::Pivot parse_pivot(const std::string& text) {
  constexpr double farthest = 4;
  const std::vector<double> fractions = parse_numbers("--pivot", text, ',', 2);
  if (std::abs(fractions[0]) > farthest || std::abs(fractions[1]) > farthest) {
    throw UsageError(
        fmt::format("--pivot: \"{}\" looks like pixels; give fractions of the canvas, such as 0.5,1", text));
  }
  return {fractions[0], fractions[1]};
}

}  // namespace

void add_import_flags(Flags& flags, ImportFlags& typed) {
  flags.value("--grid", "WxH", typed.grid, "Cut plain images into frames of this size, row by row");
  flags.value("--margin", "N", typed.margin, "Pixels around the whole grid").between(0, largest_grid_figure);
  flags.value("--spacing", "N", typed.spacing, "Pixels between the cells of the grid").between(0, largest_grid_figure);
  flags.toggle("--sequences", typed.sequences, "Read numbered images (run_0.png, run_1.png) as one sprite");
  flags.value("--pivot", "X,Y", typed.pivot, "Fractions of the canvas from its top left (default: 0.5,1)");
  flags.values("--include-layer", "PATTERN", typed.layers.include, "Read only layers or groups that match (* and ?)");
  flags.values("--exclude-layer", "PATTERN", typed.layers.exclude, "Leave out layers or groups that match");
  flags.values("--include-tag", "PATTERN", typed.tags.include, "Read only tags that match, and their frames");
  flags.values("--exclude-tag", "PATTERN", typed.tags.exclude, "Leave out tags that match, and their frames");
}

formats::ImportOptions import_options(const ImportFlags& typed) {
  formats::ImportOptions options{.layers = typed.layers, .tags = typed.tags, .sequences = typed.sequences};
  if (!typed.grid.empty()) {
    options.grid = formats::Grid{parse_grid_cell(typed.grid), typed.margin, typed.spacing};
  } else if (typed.margin != 0 || typed.spacing != 0) {
    throw UsageError("--margin and --spacing need --grid");
  }
  if (!typed.pivot.empty()) options.pivot = parse_pivot(typed.pivot);
  return options;
}

}  // namespace spritepipe::commands

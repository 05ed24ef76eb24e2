#include "terminal/build_flags.hpp"

#include <fmt/format.h>

#include <cmath>
#include <memory>
#include <optional>

#include "base/text.hpp"
#include "model/palette.hpp"

namespace spritepipe::terminal {
namespace {

constexpr int largest_grid_figure = 16'384;

Size parse_grid_cell(const std::string& text) {
  const std::vector<double> sides = parse_numbers("--grid", lower_case(text), 'x', 2);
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
  if (text.find(',') == std::string::npos)
    throw UsageError(fmt::format("--pivot: \"{}\" is not X,Y, source or slice:NAME", text));
  const std::vector<double> fractions = parse_numbers("--pivot", text, ',', 2);
  if (std::abs(fractions[0]) > farthest || std::abs(fractions[1]) > farthest) {
    throw UsageError(
        fmt::format("--pivot: \"{}\" looks like pixels; give fractions of the canvas, such as 0.5,1", text));
  }
  return {fractions[0], fractions[1]};
}

Color parse_color_key(const std::string& text) {
  const std::optional<model::TypedColor> typed = model::parse_color(text);
  if (!typed || typed->has_alpha)
    throw UsageError(fmt::format("--color-key: \"{}\" is not a colour; write rrggbb", text));
  return typed->color;
}

// The flags whose text is not yet their value.
struct TypedImport {
  std::string grid;
  int margin = 0;
  int spacing = 0;
  std::string pivot;
  std::string color_key;
};

void parse_import(const TypedImport& typed, model::ImportOptions& options) {
  options.grid_from_name = lower_case(typed.grid) == "auto";
  if (!typed.grid.empty() && !options.grid_from_name) {
    options.grid = model::Grid{parse_grid_cell(typed.grid), typed.margin, typed.spacing};
  } else if (typed.margin != 0 || typed.spacing != 0) {
    throw UsageError("--margin and --spacing need --grid WxH");
  }
  if (!typed.pivot.empty() && !model::take_pivot_word(typed.pivot, options)) {
    options.pivot = parse_pivot(typed.pivot);
    options.pivot_from = model::PivotFrom::fractions;
  }
  if (!typed.color_key.empty()) options.color_key = parse_color_key(typed.color_key);
}

}  // namespace

void add_import_flags(Flags& flags, model::ImportOptions& options) {
  const auto typed = std::make_shared<TypedImport>();
  flags.run([typed, &options](const Run&) { parse_import(*typed, options); });
  flags.value("--grid", "WxH", typed->grid,
              "Cut plain images into frames of this size, row by row; auto cuts each as its name says");
  flags.value("--margin", "N", typed->margin, "Pixels around the whole grid").between(0, largest_grid_figure);
  flags.value("--spacing", "N", typed->spacing, "Pixels between the cells of the grid").between(0, largest_grid_figure);
  flags.toggle("--sequences", options.sequences, "Read numbered images (run_0.png, run_1.png) as one sprite");
  flags.value("--pivot", "X,Y", typed->pivot,
              "Fractions of the canvas from its top left (default: 0.5,1); or source, or slice:NAME");
  flags.value("--color-key", "RRGGBB", typed->color_key, "Make this colour transparent");
  flags.toggle("--split-slices", options.split_slices, "Make a sprite of each slice");
  flags.values("--include-layer", "PATTERN", options.layers.include, "Read only layers or groups that match (* and ?)");
  flags.values("--exclude-layer", "PATTERN", options.layers.exclude, "Leave out layers or groups that match");
  flags.values("--include-tag", "PATTERN", options.tags.include, "Read only tags that match, and their frames");
  flags.values("--exclude-tag", "PATTERN", options.tags.exclude, "Leave out tags that match, and their frames");
}

void add_build_flags(Flags& flags, model::BuildRequest& request) {
  add_import_flags(flags, request.import);
  flags.values("--exclude", "PATTERN", request.exclude, "Pass over files and folders that match (*, ? and **)");
  flags.toggle("--keep-going", request.keep_going, "Leave out the files that cannot be read, and list them");
  flags.value("--page-size", "N", request.page_size, "The longest side of a texture page (default: 2048)")
      .between(16, 16384);
  flags.toggle("--no-fold", request.no_fold, "Give each layer its own drawing, even where it is a recolour of another");
  flags.value("--cache", "DIR", request.cache, "Keep the work on each source here, and read only those that changed");
  add_jobs_flag(flags, request.jobs);
}

}  // namespace spritepipe::terminal

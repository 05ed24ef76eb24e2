#include "formats/image/sheet_cutter.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/limits.hpp"
#include "base/path.hpp"
#include "formats/image/named_grid.hpp"
#include "model/color_key.hpp"

namespace spritepipe::formats {
namespace {

/// Some tools leave the margin out at the right and the bottom.
int cells_along(std::int64_t length, std::int64_t cell, const model::Grid& grid) {
  const std::int64_t pitch = cell + grid.spacing;
  const std::int64_t between_margins = length - 2 * std::int64_t{grid.margin} + grid.spacing;
  const bool fits_exactly = between_margins > 0 && between_margins % pitch == 0;
  return static_cast<int>((fits_exactly ? between_margins : between_margins + grid.margin) / pitch);
}

Size cells_in(Size sheet, const model::Grid& grid) {
  return {cells_along(sheet.width, grid.cell.width, grid), cells_along(sheet.height, grid.cell.height, grid)};
}

int cell_start(int number, int cell, const model::Grid& grid) {
  return static_cast<int>(grid.margin + number * (std::int64_t{cell} + grid.spacing));
}

}  // namespace

SheetCutter::SheetCutter(const model::ImportOptions& options, Diagnostics& diagnostics)
    : grid_(options.grid),
      grid_from_name_(options.grid_from_name),
      color_key_(options.color_key),
      diagnostics_(diagnostics),
      sprite_{.pivot = options.pivot, .layers = {{.name = "image"}}} {}

void SheetCutter::heed_name(Size sheet, const std::string& file) {
  if (grid_ || std::exchange(name_is_heeded_, true)) return;
  const std::optional<NamedGrid> named = grid_in_name(text_of(path_of(file).stem()));
  if (!named) return;
  const std::optional<Size> cell = named->cell_in(sheet);
  if (cell == sheet) return;
  if (cell && grid_from_name_) {
    grid_ = model::Grid{*cell};
  } else if (cell) {
    diagnostics_.note({.file = file,
                       .cause = fmt::format("its name speaks of cells of {}x{}, but it is read as one picture",
                                            cell->width, cell->height),
                       .hint = R"(--grid auto cuts each image as its name says; in a project, "grid": "auto")"});
  } else if (grid_from_name_) {
    diagnostics_.warn({.file = file,
                       .cause = fmt::format("the cells in its name do not divide its {}x{} pixels, so it stays whole",
                                            sheet.width, sheet.height),
                       .hint = "give it a grid of its own, with a margin and spacing if it has them"});
  }
}

void SheetCutter::check_size(Size sheet, const std::string& file) {
  heed_name(sheet, file);
  const model::Grid grid = grid_for(sheet);
  const auto refuse = [&](std::string cause, std::string hint) {
    throw Failure({.file = file, .cause = std::move(cause), .hint = std::move(hint)});
  };
  limits::check_canvas(grid.cell.width, grid.cell.height, file);
  if (grid.margin < 0 || grid.spacing < 0) refuse("the grid's margin and spacing cannot be negative", "");
  const Size cells = cells_in(sheet, grid);
  if (cells.width < 1 || cells.height < 1) {
    refuse(fmt::format("the image is {}x{} pixels, too small for one cell of {}x{} inside a margin of {}", sheet.width,
                       sheet.height, grid.cell.width, grid.cell.height, grid.margin),
           "check the grid, or build this image without one");
  }
  limits::check(sprite_.frame_count() + std::int64_t{cells.width} * cells.height, limits::frames, "frames", file);
}

void SheetCutter::add(const SheetView& sheet, Microseconds duration, const std::string& file) {
  check_size(sheet.size, file);
  const model::Grid grid = grid_for(sheet.size);
  const Size cells = cells_in(sheet.size, grid);
  if (sprite_.frame_count() == 0) {
    sprite_.file = file;
    sprite_.canvas = grid.cell;
    sprite_.grid_columns = grid_ ? cells.width : 0;
  }
  if (grid.cell != sprite_.canvas && !std::exchange(sizes_differ_, true)) {
    diagnostics_.warn(
        {.file = file,
         .cause = fmt::format("this frame is {}x{} pixels, but \"{}\" is {}x{}; they are lined up on the pivot",
                              sheet.size.width, sheet.size.height, text_of(path_of(sprite_.file).filename()),
                              sprite_.canvas.width, sprite_.canvas.height),
         .hint = "save all frames of a sequence untrimmed, on one canvas"});
  }
  for (int number = 0; number < cells.width * cells.height; ++number) {
    const int left = cell_start(number % cells.width, grid.cell.width, grid);
    const int top = cell_start(number / cells.width, grid.cell.height, grid);
    const Rect bounds = sheet.visible_bounds({left, top, grid.cell.width, grid.cell.height});
    if (bounds.width > 0) {
      pixels_ += std::int64_t{bounds.width} * bounds.height;
      limits::check(pixels_, limits::sprite_pixels, "pixels in all frames", file);
      sprite_.layers.front().cels.push_back({.frame = sprite_.frame_count(),
                                             .position = {bounds.x - left, bounds.y - top},
                                             .image = std::make_shared<model::Image>(sheet.cropped(bounds))});
    }
    sprite_.durations.push_back(duration);
    frames_.push_back({grid.cell, sprite_.pivot.x * grid.cell.width, sprite_.pivot.y * grid.cell.height});
  }
  warn_of_pixels_outside(sheet, cells, file);
}

model::Sprite SheetCutter::finish() && {
  if (sizes_differ_) model::line_up_frames(sprite_, frames_);
  return std::move(sprite_);
}

bool SheetCutter::shows_anything(const SheetView& sheet, Rect area) const {
  if (area.width == 0 || area.height == 0) return false;
  if (!color_key_) return sheet.visible_bounds(area).width > 0;
  model::Image image = sheet.cropped(area);
  model::clear_color(image, *color_key_);
  return model::visible_bounds(image, {0, 0, area.width, area.height}).width > 0;
}

// Margins and gaps may hold guide lines or extruded edges, and an empty rest is only padding.
void SheetCutter::warn_of_pixels_outside(const SheetView& sheet, Size cells, const std::string& file) {
  const model::Grid grid = grid_for(sheet.size);
  const auto used = [&](int count, int cell, int length) {
    const std::int64_t end =
        std::int64_t{cell_start(count - 1, cell, grid)} + cell + std::max(grid.margin, grid.spacing);
    return static_cast<int>(std::min<std::int64_t>(end, length));
  };
  const auto [width, height] = sheet.size;
  const int right = used(cells.width, grid.cell.width, width);
  const int bottom = used(cells.height, grid.cell.height, height);
  const bool lost = shows_anything(sheet, {right, 0, width - right, height}) ||
                    shows_anything(sheet, {0, bottom, width, height - bottom});
  if (!lost) return;
  diagnostics_.warn({.file = file,
                     .cause = fmt::format("cells of {}x{} do not fill the image's {}x{} pixels, and what is drawn "
                                          "beyond the last whole cell is left out",
                                          grid.cell.width, grid.cell.height, width, height),
                     .hint = "check the grid's size, margin and spacing"});
}

}  // namespace spritepipe::formats

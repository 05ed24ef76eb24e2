#include "formats/sheet/cutter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/limits.hpp"

namespace spritepipe::formats::sheet {
namespace {

// A rotated entry is stored a quarter turn clockwise.
model::Image upright_pixels(model::Image image, bool rotated) {
  if (rotated) {
    const model::Image stored = std::exchange(image, model::Image(image.height, image.width));
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) image.at(x, y) = stored.at(stored.width - 1 - y, x);
    }
  }
  for (Color& pixel : image.pixels) {
    if (pixel.a == 0) pixel = {};
  }
  return image;
}

// A point on an edge counts, so that no pixel is lost between two triangles.
bool covers(const Triangle& triangle, ExactPoint point) {
  const auto side = [&](ExactPoint from, ExactPoint to) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  };
  const auto [least, most] =
      std::minmax({side(triangle[0], triangle[1]), side(triangle[1], triangle[2]), side(triangle[2], triangle[0])});
  return least >= 0 || most <= 0;
}

Rect bounds_of(const Triangle& triangle) {
  const auto [left, right] = std::minmax({triangle[0].x, triangle[1].x, triangle[2].x});
  const auto [top, bottom] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
  const Point corner{static_cast<int>(std::floor(left)), static_cast<int>(std::floor(top))};
  return {corner.x, corner.y, static_cast<int>(std::ceil(right)) - corner.x,
          static_cast<int>(std::ceil(bottom)) - corner.y};
}

std::string hint_against_overlap(Writer writer) {
  switch (writer) {
    case Writer::editor: return "export without a fixed --sheet-width and --sheet-height, or with larger ones";
    case Writer::texture_packer:
      return "polygon packing needs a format that lists the triangles; or pack with --algorithm MaxRects and "
             "--trim-mode Trim";
    default: return "pack the frames as rectangles, with polygon packing off";
  }
}

}  // namespace

Cutter::Cutter(const SheetData& data, std::vector<SheetImage> sheets, Diagnostics& diagnostics)
    : data_(data), sheets_(std::move(sheets)) {
  for (std::size_t entry = 0; entry < data.entries.size(); ++entry) check_bounds(entry);
  for (std::size_t page = 0; page < sheets_.size(); ++page) {
    const model::Image& image = sheets_[page].image;
    const Size stated = data.pages[page].size.value_or(Size{image.width, image.height});
    if (stated == Size{image.width, image.height}) continue;
    diagnostics.warn({.file = data.pages[page].file,
                      .place = "meta.size",
                      .cause = fmt::format("the sheet was {}x{} when this was exported, but {} is {}x{}", stated.width,
                                           stated.height, sheets_[page].file, image.width, image.height),
                      .hint = "if the frames look wrong, export both files again"});
  }
  warn_of_overlap(diagnostics);
}

void Cutter::check_bounds(std::size_t entry) const {
  const Entry& item = data_.entries[entry];
  const SheetImage& sheet = sheets_[item.page];
  const auto check = [&](char axis, int start, int length, int side, std::string_view measure) {
    if (start >= 0 && start + length <= side) return;
    Diagnostic problem = data_.about(entry,
                                     fmt::format("\"{}\" spans {} {}..{}, but {} is {} pixels {}", item.name, axis,
                                                 start, start + length, sheet.file, side, measure),
                                     "the JSON and the image may come from different exports; export both again");
    if (problem.place.starts_with("frames")) problem.place += ".frame";
    throw Failure(std::move(problem));
  };
  check('x', item.stored.x, item.stored.width, sheet.image.width, "wide");
  check('y', item.stored.y, item.stored.height, sheet.image.height, "high");
}

// Sweeps down the sheet, keeping the rectangles that the present row crosses by their left edges.
void Cutter::warn_of_overlap(Diagnostics& diagnostics) const {
  const std::vector<Entry>& entries = data_.entries;
  std::vector<std::tuple<std::size_t, int, bool, std::size_t>> edges;  // Page, row, whether it is a top edge, entry.
  for (std::size_t entry = 0; entry < entries.size(); ++entry) {
    const Rect area = entries[entry].stored;
    if (area.width == 0 || area.height == 0 || !entries[entry].outline.empty()) continue;
    edges.emplace_back(entries[entry].page, area.y, true, entry);
    edges.emplace_back(entries[entry].page, area.y + area.height, false, entry);
  }
  std::sort(edges.begin(), edges.end());
  std::map<int, std::size_t> crossed;
  for (const auto& [page, row, top, entry] : edges) {
    const Rect area = entries[entry].stored;
    if (!top) {
      crossed.erase(area.x);
      continue;
    }
    const auto right = crossed.lower_bound(area.x + area.width);
    const std::size_t other = right == crossed.begin() ? entry : std::prev(right)->second;
    if (entries[other].stored != area && model::intersection(entries[other].stored, area).width > 0) {
      return diagnostics.warn(
          data_.about(entry,
                      fmt::format("\"{}\" and \"{}\" overlap on the sheet, so one may hide the other",
                                  entries[entry].name, entries[other].name),
                      hint_against_overlap(data_.writer)));
    }
    crossed.emplace(area.x, entry);
  }
}

// A pixel belongs to a polygon-packed entry if its centre lies in one of the triangles.
model::Image Cutter::stored_pixels(const Entry& entry, Rect area) {
  const model::Image& sheet = sheets_[entry.page].image;
  if (entry.outline.empty()) return model::cropped(sheet, area);
  model::Image image(area.width, area.height);
  for (const Triangle& triangle : entry.outline) {
    const Rect part = model::intersection(bounds_of(triangle), area);
    pixels_tried_ += std::int64_t{part.width} * part.height;
    limits::check(pixels_tried_, 8 * limits::sprite_pixels, "pixels around all triangles", data_.file);
    for (int y = part.y; y < part.y + part.height; ++y) {
      for (int x = part.x; x < part.x + part.width; ++x) {
        if (covers(triangle, {x + 0.5, y + 0.5})) image.at(x - area.x, y - area.y) = sheet.at(x, y);
      }
    }
  }
  return image;
}

model::Cel Cutter::cut(std::size_t entry) {
  const Entry& item = data_.entries[entry];
  const Rect stored = item.stored;
  const Rect placed{item.position.x, item.position.y, item.rotated ? stored.height : stored.width,
                    item.rotated ? stored.width : stored.height};
  const Rect shown = model::intersection(placed, {0, 0, item.canvas.width, item.canvas.height});
  if (shown.width == 0) return {};
  const Point skipped{shown.x - placed.x, shown.y - placed.y};
  const Rect area = item.rotated ? Rect{stored.x + stored.width - skipped.y - shown.height, stored.y + skipped.x,
                                        shown.height, shown.width}
                                 : Rect{stored.x + skipped.x, stored.y + skipped.y, shown.width, shown.height};

  const std::size_t outline = item.outline.empty() ? 0 : entry + 1;
  const auto [found, is_new] =
      images_.try_emplace({item.page, area.x, area.y, area.width, area.height, item.rotated, outline});
  if (is_new) {
    pixels_cut_ += std::int64_t{area.width} * area.height;
    limits::check(pixels_cut_, limits::sprite_pixels, "pixels in all frames", data_.file);
    const model::Image& sheet = sheets_[item.page].image;
    if (model::visible_bounds(sheet, area).width > 0)
      found->second = std::make_shared<const model::Image>(upright_pixels(stored_pixels(item, area), item.rotated));
  }
  return found->second ? model::Cel{.position = {shown.x, shown.y}, .image = found->second} : model::Cel{};
}

}  // namespace spritepipe::formats::sheet

#include "formats/sheet/packer_fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "formats/sheet/sheet_value.hpp"

namespace spritepipe::formats::sheet {
namespace {

std::optional<Field> object_with(const Field& owner, std::string_view name, Field::Words keys) {
  std::optional<Field> found = owner.find(name);
  if (!found || !found->is(Json::Type::object)) return std::nullopt;
  const auto has_key = [&](std::string_view key) { return found->find(key).has_value(); };
  return std::ranges::all_of(keys, has_key) ? found : std::nullopt;
}

double coordinate_in(const Field& value) { return value.number(-farthest_coordinate, farthest_coordinate); }

// Packers give fractions of the canvas. A script that gives pixels is known by figures far beyond 1.
ExactPoint read_pivot(const Field& value, Size canvas) {
  constexpr double farthest_fraction = 4;
  const ExactPoint stated{coordinate_in(value.at("x")), coordinate_in(value.at("y"))};
  if (std::abs(stated.x) > farthest_fraction || std::abs(stated.y) > farthest_fraction) return stated;
  return {stated.x * canvas.width, stated.y * canvas.height};
}

Rect center_within(const Field& borders, Size canvas) {
  const auto border = [&](std::string_view side) { return borders.at(side).integer(0, limits::canvas_side); };
  return {border("left"), border("top"), std::max(0, canvas.width - border("left") - border("right")),
          std::max(0, canvas.height - border("top") - border("bottom"))};
}

std::vector<Triangle> read_outline(const Field& vertices, const Field& triangles) {
  const std::vector<ExactPoint> corners = mapped(vertices.items(), [](const Field& vertex) {
    const std::vector<Field> pair = vertex.exactly(2);
    return ExactPoint{coordinate_in(pair[0]), coordinate_in(pair[1])};
  });
  return mapped(triangles.items(), [&](const Field& triangle) {
    const std::vector<Field> numbers = triangle.exactly(3);
    const auto corner = [&](std::size_t i) {
      return corners[numbers[i].integer(0, static_cast<int>(corners.size()) - 1)];
    };
    return Triangle{corner(0), corner(1), corner(2)};
  });
}

}  // namespace

void read_packer_fields(const Field& value, Entry& entry) {
  std::optional<Field> pivot = object_with(value, "anchor", {"x", "y"});
  if (!pivot) pivot = object_with(value, "pivot", {"x", "y"});
  if (pivot) entry.pivot = read_pivot(*pivot, entry.canvas);

  if (const auto borders = object_with(value, "borders", {"left", "top", "right", "bottom"}))
    entry.center = center_within(*borders, entry.canvas);
  if (const auto center = object_with(value, "scale9Borders", {"x", "y", "w", "h"})) entry.center = read_rect(*center);

  const std::optional<Field> vertices = value.find("verticesUV");
  const std::optional<Field> triangles = value.find("triangles");
  if (vertices && triangles) entry.outline = read_outline(*vertices, *triangles);
}

std::vector<ListedAnimation> read_animations(const Field& root) {
  const std::optional<Field> listed = root.find("animations");
  if (!listed || !listed->is(Json::Type::object)) return {};
  const auto is_name = [](const Json& item) { return item.type == Json::Type::string && !item.string.empty(); };
  std::vector<ListedAnimation> animations;
  for (const Field& animation : listed->items()) {
    if (!animation.is(Json::Type::array) || !std::ranges::all_of(animation.json().items, is_name)) continue;
    animations.push_back({animation.key(), mapped(animation.items(), &Field::name)});
  }
  return animations;
}

void hold_all_pixels(Entry& entry) {
  const Size drawn =
      entry.rotated ? Size{entry.stored.height, entry.stored.width} : Size{entry.stored.width, entry.stored.height};
  // TexturePacker's "Crop, keep position" shrinks the canvas to the frame, and leaves the offset as it was.
  if (drawn == entry.canvas) {
    entry.cropped_at = std::exchange(entry.position, Point{});
    return;
  }
  if (drawn.width == 0 || drawn.height == 0) return;
  const Rect all = model::enclosing({0, 0, entry.canvas.width, entry.canvas.height},
                                    {entry.position.x, entry.position.y, drawn.width, drawn.height});
  entry.canvas = {all.width, all.height};
  entry.cropped_at = {all.x, all.y};
  entry.position = {entry.position.x - all.x, entry.position.y - all.y};
  if (entry.pivot) entry.pivot = {entry.pivot->x - all.x, entry.pivot->y - all.y};
  if (entry.center)
    entry.center = {entry.center->x - all.x, entry.center->y - all.y, entry.center->width, entry.center->height};
}

std::optional<std::string> canvas_fault(const Entry& entry) {
  const auto [width, height] = entry.canvas;
  if (std::min(width, height) >= 1 && std::max(width, height) <= limits::canvas_side) return std::nullopt;
  return fmt::format("the canvas of \"{}\" is {}x{} pixels, but each side must be from 1 to the limit of {}",
                     entry.name, width, height, limits::canvas_side);
}

}  // namespace spritepipe::formats::sheet

#include "core/items.hpp"

#include <algorithm>

#include "core/names.hpp"

namespace spritepipe::detail {
namespace {

bool has_line(std::string_view lines, std::string_view wanted) {
  while (!lines.empty()) {
    const std::size_t end = std::min(lines.find('\n'), lines.size());
    if (lines.substr(0, end) == wanted) return true;
    lines.remove_prefix(std::min(end + 1, lines.size()));
  }
  return false;
}

record::PartColor color_in(const Pack& pack, const record::Item& item, PartId part) {
  if (item.first_color == record::none) return {};
  return at<record::PartColor>(pack, item.first_color + part.index - item.parts.first);
}

bool is_cut_for(const Pack& pack, const record::Item& item, PartId part, BodyId body) {
  const std::string_view bodies = text_at(pack, color_in(pack, item, part).bodies);
  return fits(pack, at<record::Part>(pack, part.index), body) && (bodies.empty() || has_line(bodies, pack.name(body)));
}

}  // namespace

record::Item item_of(const Pack& pack, PartId part) {
  const Table<record::Item> items = table<record::Item>(pack);
  const auto ends_before = [&](const record::Item& item) { return item.parts.end() <= part.index; };
  const std::uint32_t index = items.partition_point({0, items.size()}, ends_before);
  if (items.has(index) && items[index].parts.first <= part.index) return items[index];
  return {.parts = {part.index, 1}};
}

std::string_view color_name(const Pack& pack, PartId part) {
  return text_at(pack, color_in(pack, item_of(pack, part), part).name);
}

bool is_cut_for(const Pack& pack, PartId part, BodyId body) {
  return is_cut_for(pack, item_of(pack, part), part, body);
}

PartId part_in_color(const Pack& pack, PartId item, BodyId body, std::string_view color) {
  const record::Item found = item_of(pack, item);
  for (PartId part{found.parts.first}; part.index < found.parts.end(); ++part.index) {
    if (text_at(pack, color_in(pack, found, part).name) == color && is_cut_for(pack, found, part, body)) return part;
  }
  return {};
}

PartId nearest_part(const Pack& pack, PartId item, BodyId body, std::string_view color) {
  const PartId exact = part_in_color(pack, item, body, color);
  return exact ? exact : part_in_color(pack, item, body, "");
}

PartId own_layer(const Pack& pack, BodyId body, SlotId slot) {
  return {find_joined(pack, Kind::part, {pack.name(body), "/", pack.name(slot)})};
}

bool is_own_layer(const Pack& pack, PartId part) {
  const std::string_view name = pack.name(part);
  const std::string_view slot = pack.name(pack.part(part).slot);
  if (name.size() <= slot.size() || !name.ends_with(slot)) return false;
  const std::size_t slash = name.size() - slot.size() - 1;
  return name[slash] == '/' && pack.find(Kind::body, name.substr(0, slash)) != record::none;
}

std::string_view variant_name(const Pack& pack, RampId ramp, PaletteId palette) {
  if (!ramp || pack.ramp_of(palette) != ramp) return "";
  const std::string_view name = pack.name(palette);
  return name.substr(std::min(pack.name(ramp).size() + 1, name.size()));
}

PaletteId find_variant(const Pack& pack, RampId ramp, std::string_view variant) {
  const PaletteId id{find_joined(pack, Kind::palette, {pack.name(ramp), "/", variant})};
  return id && pack.ramp_of(id) == ramp ? id : PaletteId{};
}

record::LayerDepth depth_of(const Pack& pack, std::uint32_t part_layer) {
  const Table<record::LayerDepth> depths = table<record::LayerDepth>(pack);
  const auto comes_before = [&](const record::LayerDepth& depth) { return depth.part_layer < part_layer; };
  const std::uint32_t index = depths.partition_point({0, depths.size()}, comes_before);
  if (depths.has(index) && depths[index].part_layer == part_layer) return depths[index];
  return {part_layer, static_cast<std::uint16_t>(at<record::PartLayer>(pack, part_layer).place)};
}

}  // namespace spritepipe::detail

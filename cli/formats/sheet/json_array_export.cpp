#include "formats/sheet/json_array_export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/diagnostics.hpp"
#include "base/lists.hpp"

namespace spritepipe::formats {
namespace {

Json sheet_json(Rect rect) {
  return Json::object({{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}});
}
Json sheet_json(Size size) { return Json::object({{"w", size.width}, {"h", size.height}}); }

Json with_user_data(Json owner, const model::UserData& data) {
  const Color color = data.color;
  if (color.a != 0) owner.set("color", fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.r, color.g, color.b, color.a));
  if (!data.text.empty()) owner.set("data", data.text);
  if (!data.properties.empty()) owner.set("properties", parse_json(data.properties, "user data"));
  return owner;
}

Json sheet_entries(const model::Sprite& sprite, const std::vector<SheetFrame>& frames) {
  Json list = Json::array();
  for (std::size_t number = 0; number < frames.size(); ++number) {
    const auto [area, corner] = frames[number];
    // Phaser finds a tag's frames by these names, and takes its origin from the pivot. PixiJS takes the anchor.
    list.push(Json::object({{"filename", std::to_string(number)},
                            {"frame", sheet_json(area)},
                            {"rotated", false},
                            {"trimmed", Size{area.width, area.height} != sprite.canvas},
                            {"spriteSourceSize", sheet_json(Rect{corner.x, corner.y, area.width, area.height})},
                            {"sourceSize", sheet_json(sprite.canvas)},
                            {"pivot", Json::object({{"x", sprite.pivot.x}, {"y", sprite.pivot.y}})},
                            {"anchor", Json::object({{"x", sprite.pivot.x}, {"y", sprite.pivot.y}})},
                            {"duration", std::max<std::int64_t>((sprite.durations[number].count() + 500) / 1000, 1)}}));
  }
  return list;
}

Json sheet_json(const model::Clip& clip) {
  Json tag = Json::object(
      {{"name", clip.name}, {"from", clip.from}, {"to", clip.to}, {"direction", model::name_of(clip.direction)}});
  if (clip.repeat != 0) tag.set("repeat", std::to_string(clip.repeat));
  return with_user_data(std::move(tag), clip.user_data);
}

Json sheet_json(const model::Layer& layer) {
  Json json =
      with_user_data(Json::object({{"name", layer.name}, {"opacity", 255}, {"blendMode", "normal"}}), layer.user_data);
  Json cels = Json::array();
  for (const model::Cel& cel : layer.cels)
    cels.push(with_user_data(Json::object({{"frame", cel.frame}}), cel.user_data));
  if (!cels.items.empty()) json.set("cels", std::move(cels));
  return json;
}

Json sheet_json(const model::Slice& slice) {
  Json json = with_user_data(Json::object({{"name", slice.name}}), slice.user_data);
  Json& keys = json.set("keys", Json::array());
  for (const model::SliceKey& key : slice.keys) {
    Json& added = keys.push(Json::object({{"frame", key.frame}, {"bounds", sheet_json(key.bounds)}}));
    if (key.center) added.set("center", sheet_json(*key.center));
    if (key.pivot) added.set("pivot", Json::object({{"x", key.pivot->x}, {"y", key.pivot->y}}));
  }
  return json;
}

template <class Item>
Json list_of(const std::vector<Item>& items) {
  return Json::array(mapped(items, [](const Item& item) { return sheet_json(item); }));
}

}  // namespace

Json json_array_export(const model::Sprite& sprite, const std::vector<SheetFrame>& frames,
                       const std::vector<std::vector<int>>& played, const std::string& image, Size sheet) {
  Json json;
  json.set("frames", sheet_entries(sprite, frames));
  Json& animations = json.set("animations", Json::object());
  for (std::size_t clip = 0; clip < played.size(); ++clip)
    animations.set(sprite.clips[clip].name,
                   Json::array(mapped(played[clip], [](int frame) { return Json(std::to_string(frame)); })));
  json.set("meta", Json::object({{"app", "spritepipe"},
                                 {"version", "1"},
                                 {"image", image},
                                 {"format", "RGBA8888"},
                                 {"size", sheet_json(sheet)},
                                 {"scale", "1"},
                                 {"frameTags", list_of(sprite.clips)},
                                 {"layers", list_of(sprite.layers)},
                                 {"slices", list_of(sprite.slices)}}));
  return json;
}

}  // namespace spritepipe::formats

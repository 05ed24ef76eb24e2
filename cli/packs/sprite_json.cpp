#include "packs/sprite_json.hpp"

#include <fmt/format.h>

#include "packs/stored_sprite.hpp"

namespace spritepipe::packs {

namespace {

Json rect_json(Rect rect) { return Json::array({rect.x, rect.y, rect.width, rect.height}); }

Json with_user_data(Json owner, const model::UserData& data) {
  if (data == model::UserData{}) return owner;
  Json& added = owner.set("userData", Json::object());
  if (!data.text.empty()) added.set("text", data.text);
  if (data.color != Color{})
    added.set("color", fmt::format("{:02x}{:02x}{:02x}{:02x}", data.color.r, data.color.g, data.color.b, data.color.a));
  if (!data.properties.empty()) added.set("properties", data.properties);
  return owner;
}

Json slice_json(const model::Slice& slice) {
  Json keys = Json::array();
  for (const model::SliceKey& key : slice.keys) {
    Json& added = keys.push(Json::object({{"frame", key.frame}, {"bounds", rect_json(key.bounds)}}));
    if (key.center) added.set("center", rect_json(*key.center));
    if (key.pivot) added.set("pivot", point_json(*key.pivot));
  }
  return with_user_data(Json::object({{"name", slice.name}, {"keys", std::move(keys)}}), slice.user_data);
}

}  // namespace

Json point_json(Point point) { return Json::array({point.x, point.y}); }

Json sprite_json(const Pack& pack, SpriteId id) {
  const model::Sprite sprite = stored_sprite(pack, id);
  Json json = Json::object({{"name", sprite.name},
                            {"canvas", Json::array({sprite.canvas.width, sprite.canvas.height})},
                            {"pivot", point_json(pack.sprite(id).pivot)}});
  Json& durations = json.set("durations", Json::array());
  for (const Microseconds duration : sprite.durations) durations.push(static_cast<double>(duration.count()) / 1000);
  Json& layers = json.set("layers", Json::array());
  for (const model::Layer& layer : sprite.layers) layers.push(layer.name);
  Json& clips = json.set("clips", Json::array());
  for (const model::Clip& clip : sprite.clips) {
    clips.push(with_user_data(Json::object({{"name", clip.name},
                                            {"from", clip.from},
                                            {"to", clip.to},
                                            {"direction", model::name_of(clip.direction)},
                                            {"repeat", clip.repeat}}),
                              clip.user_data));
  }
  Json& slices = json.set("slices", Json::array());
  for (const model::Slice& slice : sprite.slices) slices.push(slice_json(slice));
  return with_user_data(std::move(json), sprite.user_data);
}

}  // namespace spritepipe::packs

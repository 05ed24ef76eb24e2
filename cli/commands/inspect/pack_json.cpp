#include <fmt/core.h>

#include "commands/figures.hpp"
#include "commands/inspect/describe.hpp"
#include "commands/pack_names.hpp"
#include "commands/stored_sprite.hpp"
#include "formats/pack_file.hpp"

namespace spritepipe::commands::inspect {
namespace {

using formats::Json;

Json rect_json(Rect rect) { return Json::array({rect.x, rect.y, rect.width, rect.height}); }
Json point_json(Point point) { return Json::array({point.x, point.y}); }

Json names_json(const std::vector<std::string>& names) { return Json::array({names.begin(), names.end()}); }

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

Json sprite_json(const Pack& pack, SpriteId id, std::uint64_t bytes) {
  const model::Sprite sprite = stored_sprite(pack, id);
  Json json = Json::object({{"name", sprite.name},
                            {"canvas", Json::array({sprite.canvas.width, sprite.canvas.height})},
                            {"pivot", point_json(pack.sprite(id).pivot)},
                            {"textureBytes", bytes}});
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

Json member_json(const Pack& pack, LayerId layer) {
  return Json::object({{"sprite", pack.name(pack.layer(layer).sprite)}, {"layer", pack.name(layer)}});
}

Json family_json(const Pack& pack, const StoredFamily& family) {
  Json json = Json::object({{"textureBytes", family.texel_bytes + family.lut_bytes},
                            {"colors", family.colors},
                            {"bitsPerPixel", family.bits},
                            {"palettePerCel", family.palette_per_cel}});
  Json& members = json.set("members", Json::array());
  for (const LayerId layer : family.members) members.push(member_json(pack, layer));
  if (family.relative) {
    Json& relative = json.set("nearRelative", member_json(pack, family.relative->layer));
    relative.set("pixels", family.relative->difference.pixels);
    if (family.relative->difference.pixels > 0) {
      relative.set("frame", family.relative->difference.frame);
      relative.set("at", point_json(family.relative->difference.position));
    }
  }
  return json;
}

}  // namespace

Json pack_json(const Pack& pack, const Storage& storage) {
  Json json = Json::object({{"format", pack.format()},
                            {"hash", fmt::format("{:016x}", pack.hash())},
                            {"fileBytes", formats::bytes_of(pack).size()},
                            {"textureBytes", texture_bytes(pack)},
                            {"paletteRows", storage.palette_rows}});
  const Pages pages = pack.pages();
  json.set("pages",
           Json::array(std::vector(pages.count, Json::object({{"width", pages.width}, {"height", pages.height}}))));
  Json& sprites = json.set("sprites", Json::array());
  for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index)
    sprites.push(sprite_json(pack, id, storage.sprite_bytes[id.index]));
  Json& families = json.set("families", Json::array());
  for (const StoredFamily& family : storage.families) families.push(family_json(pack, family));
  for (const auto& [key, kind] : listed_kinds) json.set(key, names_json(names_in(pack, kind)));
  return json;
}

}  // namespace spritepipe::commands::inspect

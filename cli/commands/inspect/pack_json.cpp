#include <fmt/core.h>

#include "commands/figures.hpp"
#include "commands/inspect/describe.hpp"
#include "commands/pack_names.hpp"
#include "commands/sprite_json.hpp"
#include "formats/pack_file.hpp"

namespace spritepipe::commands::inspect {
namespace {

using formats::Json;

Json names_json(const std::vector<std::string>& names) { return Json::array({names.begin(), names.end()}); }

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
    sprites.push(sprite_json(pack, id)).set("textureBytes", storage.sprite_bytes[id.index]);
  Json& families = json.set("families", Json::array());
  for (const StoredFamily& family : storage.families) families.push(family_json(pack, family));
  for (const auto& [key, kind] : listed_kinds) json.set(key, names_json(names_in(pack, kind)));
  return json;
}

}  // namespace spritepipe::commands::inspect

#include <fmt/format.h>

#include "base/figures.hpp"
#include "model/project_names.hpp"
#include "packs/pack_bytes.hpp"
#include "packs/pack_names.hpp"
#include "packs/sprite_json.hpp"
#include "packs/wardrobe.hpp"
#include "tools/inspect/describe.hpp"
#include "tools/inspect/templates.hpp"

namespace spritepipe::tools::inspect {
namespace {

Json names_json(const std::vector<std::string>& names) { return Json::array({names.begin(), names.end()}); }

Json member_json(const Pack& pack, LayerId layer) {
  return Json::object({{"sprite", pack.name(pack.layer(layer).sprite)}, {"layer", pack.name(layer)}});
}

Json family_json(const Pack& pack, const packs::StoredFamily& family, const std::optional<NearRelative>& nearest) {
  Json json = Json::object({{"textureBytes", family.texel_bytes + family.lut_bytes},
                            {"colors", family.colors},
                            {"bitsPerPixel", family.bits},
                            {"palettePerCel", family.palette_per_cel}});
  Json& members = json.set("members", Json::array());
  for (const LayerId layer : family.members) members.push(member_json(pack, layer));
  if (nearest) {
    Json& relative = json.set("nearRelative", member_json(pack, nearest->layer));
    relative.set("pixels", nearest->difference.pixels);
    if (nearest->difference.pixels > 0) {
      relative.set("frame", nearest->difference.frame);
      relative.set("at", packs::point_json(nearest->difference.position));
    }
  }
  return json;
}

Json item_json(const Pack& pack, const packs::ListedItem& item) {
  const ItemInfo info = item_info(pack, item.part);
  Json json = Json::object({{"name", pack.name(item.part)},
                            {"slot", pack.name(pack.part(item.part).slot)},
                            {"bodies", names_json(item.bodies)},
                            {"colors", names_json(item.colors)},
                            {"title", info.title}});
  if (info.ramp) json.set("colorGroup", pack.name(info.ramp));
  if (!info.tags.empty()) json.set("tags", names_json(model::split_at(info.tags, '\n')));
  return json;
}

}  // namespace

Json pack_json(const Pack& pack) {
  const packs::Storage storage = packs::storage_of(pack);
  Json json = Json::object({{"format", pack.format()},
                            {"hash", fmt::format("{:016x}", pack.hash())},
                            {"fileBytes", packs::file_bytes(pack).size()},
                            {"textureBytes", packs::texture_bytes(pack)},
                            {"paletteRows", storage.palette_rows}});
  const Pages pages = pack.pages();
  json.set("pages",
           Json::array(std::vector(pages.count, Json::object({{"width", pages.width}, {"height", pages.height}}))));
  Json& sprites = json.set("sprites", Json::array());
  for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index)
    sprites.push(packs::sprite_json(pack, id)).set("textureBytes", storage.sprite_bytes[id.index]);
  Json& families = json.set("families", Json::array());
  const NearRelatives relatives = near_relatives(pack, storage.families);
  for (std::size_t index = 0; index < relatives.size(); ++index)
    families.push(family_json(pack, storage.families[index], relatives[index]));
  Json& wardrobe = json.set("wardrobe", Json::array());
  for (const packs::ListedItem& item : packs::listed_items(pack)) wardrobe.push(item_json(pack, item));
  for (const auto& [key, kind] : listed_kinds) json.set(key, names_json(packs::names_in(pack, kind)));
  Json& outfits = json.set("outfits", Json::object());
  for (const auto& [name, text] : packs::outfits_in(pack)) outfits.set(name, text);
  json.set("templates", templates_json(pack));
  return json;
}

}  // namespace spritepipe::tools::inspect

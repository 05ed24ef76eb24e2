#include "packs/wardrobe_json.hpp"

#include <map>
#include <utility>

#include "base/lists.hpp"
#include "core/items.hpp"
#include "model/palette.hpp"
#include "model/project_names.hpp"
#include "model/sprite.hpp"
#include "packs/record_lists.hpp"
#include "packs/wardrobe.hpp"

namespace spritepipe::packs {
namespace {

using detail::at;

template <class Record, class Describe>
Json json_list(const Pack& pack, record::Range range, Describe describe) {
  return Json::array(mapped(records_in<Record>(pack, range), [&](const Record& one) { return Json(describe(one)); }));
}

Json json_names(const std::vector<std::string>& names) { return Json::array({names.begin(), names.end()}); }

Json worn_json(const Pack& pack, record::Range parts) {
  return json_list<record::PartRef>(pack, parts, [&](record::PartRef ref) {
    const PartId part{ref.part};
    return Json::object({{"item", pack.name(part)}, {"color", item_info(pack, part).color}});
  });
}

Json view_json(const Pack& pack, const record::View& view) {
  const ClipInfo clip = pack.clip({view.clip});
  const record::Range orders{view.first_order, clip.to - clip.from + 1};
  return Json::object(
      {{"sprite", clip.sprite.index},
       {"clip", pack.name(ClipId{view.clip})},
       {"mirrored", view.mirrored != 0},
       {"firstPose", view.first_pose},
       {"orders", json_list<record::FrameOrder>(pack, orders, [](auto frame) { return frame.order; })}});
}

Json body_json(const Pack& pack, BodyId id) {
  const auto& body = at<record::Body>(pack, id.index);
  Json animations = Json::array();
  for (std::uint32_t view = body.views.first; view < body.views.end(); view += record::facings) {
    const auto describe = [&](const record::View& one) { return view_json(pack, one); };
    animations.push(Json::object({{"name", pack.name(AnimationId{at<record::View>(pack, view).animation})},
                                  {"facings", json_list<record::View>(pack, {view, record::facings}, describe)}}));
  }
  return Json::object(
      {{"name", pack.name(id)},
       {"slots", json_list<record::SlotRef>(pack, body.slots, [&](auto ref) { return pack.name(ref.slot); })},
       {"start", pack.name(AnimationId{body.default_animation})},
       {"wears", worn_json(pack, body.default_parts)},
       {"animations", std::move(animations)}});
}

class ItemWriter {
 public:
  ItemWriter(const Pack& pack, Json& bindings) : pack_(pack), bindings_(bindings) {}

  Json item_json(PartId first) {
    const record::Item item = detail::item_of(pack_, first);
    const ItemInfo info = item_info(pack_, first);
    Json json =
        Json::object({{"name", pack_.name(first)},
                      {"title", info.title},
                      {"slot", pack_.name(pack_.part(first).slot)},
                      {"listed", (item.flags & record::Item::unlisted) == 0 && !detail::is_own_layer(pack_, first)},
                      {"chance", static_cast<double>(item.chance) / record::Item::certain}});
    if (info.ramp) {
      json.set("colorGroup", Json::object({{"ramp", pack_.name(info.ramp)},
                                           {"tied", info.tied},
                                           {"rampColor", detail::text_at(pack_, item.ramp_color)}}));
    }
    add_rules(rules_of(pack_, first), json);
    for (const auto& [key, lines] : {std::pair{"tags", info.tags},
                                     {"authors", info.authors},
                                     {"licenses", info.licenses},
                                     {"sources", info.sources}}) {
      if (!lines.empty()) json.set(key, json_names(model::split_at(lines, '\n')));
    }
    Json& parts = json.set("parts", Json::array());
    for (PartId part = first; part.index < item.parts.end(); ++part.index) parts.push(part_json(part));
    return json;
  }

 private:
  static void add_rules(const ItemRules& rules, Json& item) {
    if (!rules.hides.empty()) item.set("hides", json_names(rules.hides));
    if (!rules.needs.empty()) item.set("requires", Json::array(mapped(rules.needs, json_names)));
    if (!rules.excludes.empty()) item.set("excludes", json_names(rules.excludes));
    if (!rules.replaces.empty()) item.set("replaces", Json::object({rules.replaces.begin(), rules.replaces.end()}));
  }

  Json part_json(PartId id) {
    const auto& part = at<record::Part>(pack_, id.index);
    const ItemInfo info = item_info(pack_, id);
    Json json = Json::object({{"color", info.color}});
    if (info.swatch.a != 0) json.set("swatch", model::hex_of(info.swatch));
    Json& bodies = json.set("bodies", Json::array());
    for (BodyId body{0}; body.index < pack_.count(Kind::body); ++body.index) {
      if (detail::is_cut_for(pack_, id, body)) bodies.push(body.index);
    }
    Json& layers = json.set("layers", Json::array());
    for (std::uint32_t layer = part.layers.first; layer < part.layers.end(); ++layer)
      layers.push(layer_json(layer, at<record::Body>(pack_, part.body).pose_count));
    return json;
  }

  Json layer_json(std::uint32_t index, std::uint32_t poses) {
    const auto& part_layer = at<record::PartLayer>(pack_, index);
    const SpriteId sprite = pack_.layer({part_layer.layer}).sprite;
    const record::LayerDepth depth = detail::depth_of(pack_, index);
    const auto [binding, is_new] = binding_at_.try_emplace({part_layer.first_frame, poses});
    if (is_new) {
      binding->second =
          bindings_.place_of(json_list<record::PoseFrame>(pack_, {part_layer.first_frame, poses}, [](auto pose) {
            return pose.frame == record::PoseFrame::hidden ? -1 : pose.frame;
          }));
    }
    return Json::object({{"sprite", sprite.index},
                         {"layer", part_layer.layer - pack_.sprite(sprite).first_layer.index},
                         {"place", depth.place},
                         {"side", depth.side},
                         {"binding", binding->second}});
  }

  const Pack& pack_;
  SharedValues bindings_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> binding_at_;  // By its range of PoseFrame.
};

}  // namespace

std::size_t SharedValues::place_of(Json value) {
  const auto [known, is_new] = places_.try_emplace(json_text(value, JsonStyle::tight), array_.items.size());
  if (is_new) array_.push(std::move(value));
  return known->second;
}

void add_wardrobe_json(const Pack& pack, Json& atlas) {
  Json& bodies = atlas.set("bodies", Json::array());
  for (BodyId body{0}; body.index < pack.count(Kind::body); ++body.index) bodies.push(body_json(pack, body));
  const record::Range orders{0, detail::table<record::SlotOrder>(pack).size()};
  atlas.set("orders", json_list<record::SlotOrder>(pack, orders, [](const record::SlotOrder& order) {
              return Json::array(std::vector<Json>(order.places.begin(), order.places.end()));
            }));

  Json bindings = Json::array();
  ItemWriter writer(pack, bindings);
  Json& items = atlas.set("items", Json::array());
  for (PartId part{0}; part.index < pack.count(Kind::part); part.index = detail::item_of(pack, part).parts.end())
    items.push(writer.item_json(part));
  atlas.set("bindings", std::move(bindings));

  atlas.set("sets", json_list<record::Set>(pack, {0, pack.count(Kind::set)}, [&](const record::Set& set) {
              return Json::object({{"name", detail::text_at(pack, set.name)}, {"wears", worn_json(pack, set.parts)}});
            }));
  Json& outfits = atlas.set("outfits", Json::array());
  for (const auto& [name, text] : outfits_in(pack)) outfits.push(Json::object({{"name", name}, {"text", text}}));
}

}  // namespace spritepipe::packs

#include "packs/page_data.hpp"

#include "core/character_state.hpp"
#include "core/items.hpp"
#include "model/sprite.hpp"
#include "packs/atlas_json.hpp"
#include "packs/record_lists.hpp"
#include "packs/wardrobe.hpp"

namespace spritepipe::packs {
namespace {

using detail::at;

template <class Record, class Describe>
Json listed(const Pack& pack, record::Range range, Describe describe) {
  Json list = Json::array();
  for (std::uint32_t index = range.first; index < range.end(); ++index) list.push(describe(at<Record>(pack, index)));
  return list;
}

Json slots_in(const Pack& pack, record::Range range) {
  return listed<record::SlotRef>(pack, range, [&](record::SlotRef ref) { return pack.name(ref.slot); });
}

Json parts_in(const Pack& pack, record::Range range) {
  return listed<record::PartRef>(pack, range, [](record::PartRef ref) { return ref.part; });
}

Json view_data(const Pack& pack, const record::View& view) {
  const ClipInfo clip = pack.clip({view.clip});
  return Json::object({{"name", pack.name(AnimationId{view.animation})},
                       {"sprite", clip.sprite.index},
                       {"from", clip.from},
                       {"to", clip.to},
                       {"direction", model::name_of(clip.direction)},
                       {"repeat", clip.repeat},
                       {"mirrored", view.mirrored != 0},
                       {"firstPose", view.first_pose},
                       {"orders", listed<record::FrameOrder>(pack, {view.first_order, clip.to - clip.from + 1},
                                                             [](record::FrameOrder frame) { return frame.order; })}});
}

Json body_data(const Pack& pack, BodyId id) {
  const auto& body = at<record::Body>(pack, id.index);
  Json fitting = Json::array();
  for (std::uint32_t part = 0; part < pack.count(Kind::part); ++part) {
    if (detail::is_cut_for(pack, {part}, id)) fitting.push(part);
  }
  return Json::object({{"name", pack.name(id)},
                       {"slots", slots_in(pack, body.slots)},
                       {"parts", fitting},
                       {"defaults", parts_in(pack, body.default_parts)},
                       {"views", listed<record::View>(pack, body.views, [&](const record::View& view) {
                          return view_data(pack, view);
                        })}});
}

Json part_data(const Pack& pack, PartId id) {
  const auto& part = at<record::Part>(pack, id.index);
  const std::uint32_t poses = at<record::Body>(pack, part.body).pose_count;
  Json layers = Json::array();
  for (std::uint32_t index = part.layers.first; index < part.layers.end(); ++index) {
    const auto& part_layer = at<record::PartLayer>(pack, index);
    const SpriteId sprite = pack.layer({part_layer.layer}).sprite;
    const record::LayerDepth depth = detail::depth_of(pack, index);
    layers.push(
        Json::object({{"sprite", sprite.index},
                      {"layer", part_layer.layer - pack.sprite(sprite).first_layer.index},
                      {"place", depth.place},
                      {"side", depth.side},
                      {"frames", listed<record::PoseFrame>(pack, {part_layer.first_frame, poses},
                                                           [](record::PoseFrame pose) { return pose.frame; })}}));
  }
  Json hides = Json::array();
  for (const auto& rule : records_in<record::ItemRule>(pack, detail::item_of(pack, id).rules)) {
    if (rule.verb == record::ItemRule::hides) hides.push(detail::text_at(pack, rule.target));
  }
  return Json::object(
      {{"name", name_with_color(pack, id)}, {"place", part.place}, {"hides", hides}, {"layers", layers}});
}

}  // namespace

Json page_data(const Pack& pack, const std::string& title) {
  std::vector<std::uint32_t> rows;
  for (std::uint32_t layer = 0; layer < pack.count(Kind::layer); ++layer)
    rows.push_back(at<record::Layer>(pack, layer).row);
  Json data = atlas_json(pack, rows);
  data.set("title", title);
  data.set("page", Json::object({{"width", pack.pages().width}, {"height", pack.pages().height}}));
  data.set("basePalettes", listed<record::Sprite>(pack, {0, pack.count(Kind::sprite)},
                                                  [](const record::Sprite& sprite) { return sprite.base_palette; }));
  data.set("rampSlots", listed<record::Ramp>(pack, {0, pack.count(Kind::ramp)},
                                             [&](const record::Ramp& ramp) { return slots_in(pack, ramp.slots); }));
  data.set("orders", listed<record::SlotOrder>(
                         pack, {0, detail::table<record::SlotOrder>(pack).size()}, [](const record::SlotOrder& order) {
                           return Json::array(std::vector<Json>(order.places.begin(), order.places.end()));
                         }));
  Json& parts = data.set("parts", Json::array());
  for (PartId part{0}; part.index < pack.count(Kind::part); ++part.index) parts.push(part_data(pack, part));
  data.set("sets", listed<record::Set>(pack, {0, pack.count(Kind::set)}, [&](const record::Set& set) {
             return Json::object({{"name", detail::text_at(pack, set.name)}, {"parts", parts_in(pack, set.parts)}});
           }));
  Json& bodies = data.set("bodies", Json::array());
  for (BodyId id{0}; id.index < pack.count(Kind::body); ++id.index) {
    // An add-on's body has no animations of its own.
    if (at<record::Body>(pack, id.index).views.count > 0) bodies.push(body_data(pack, id));
  }
  return data;
}

}  // namespace spritepipe::packs

#include "bake/wardrobe/part_depths.hpp"

#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

// A slot's place, and which side of it. An item's own rule puts it nearer to the slot than "behind" and "front" do,
// which are meant to be outermost.
using Depth = std::pair<std::uint32_t, int>;
constexpr int by_rule = 1;
constexpr int by_piece = 2;

// A layer of an item's file may be named as a piece too.
std::string piece_of_layer(const ProjectArt& art, const BoundLayer& layer) {
  const ItemSheet* sheet = art.sheet_of(layer.sprite);
  if (sheet == nullptr) return "";
  for (const char* piece : {model::behind_piece, model::front_piece}) {
    if (model::is_spelling_of(sheet->plain->sprite.layers[layer.layer.layer].name, piece)) return piece;
  }
  return sheet->cell.piece;
}

bool order_holds(const model::OrderRule& rule, const RigClip& clip, int frame) {
  const std::optional<model::FacedAnimation> faced = model::split_facing(clip.name);
  const bool has_animation = rule.animations.empty() || model::selects(rule.animations, clip.name) ||
                             (faced && model::selects(rule.animations, faced->animation));
  const bool has_facing = rule.facings.empty() || (faced && contains(rule.facings, faced->facing));
  return has_animation && has_facing && (rule.frames.empty() || contains(rule.frames, frame));
}

std::vector<Depth> depth_of_each_pose(const Cut& cut, const BoundLayer& layer, const std::string& piece,
                                      const std::vector<model::ItemOrderRule>& order) {
  const Rig& rig = *cut.rig;
  Depth usual{layer.layer.place, 0};
  if (piece == model::behind_piece) usual = {0, -by_piece};
  if (piece == model::front_piece) usual = {static_cast<std::uint32_t>(rig.slots.size() - 1), by_piece};
  std::vector<Depth> depths(rig.pose_count, usual);

  for (const auto& [rule, only_piece] : order) {
    const bool is_main = usual == Depth{cut.part.art.place, 0};
    if (only_piece ? only_piece->text != piece && rig.place_of(only_piece->text) != usual.first : !is_main) continue;
    const auto target = static_cast<std::uint32_t>(model::position_of(rule.target, rig.slots, "slot"));
    for (const RigClip& clip : rig.clips) {
      for (int frame = 0; frame < clip.frame_count; ++frame) {
        if (order_holds(rule, clip, frame)) depths[clip.first_pose + frame] = {target, rule.above ? by_rule : -by_rule};
      }
    }
  }
  return depths;
}

}  // namespace

std::vector<LayerAtDepth> layers_at_depths(const ProjectArt& art, const Cut& cut, const model::PartRules& rules) {
  std::vector<model::ItemOrderRule> order;
  for (const model::PartRule& rule : rules.matching(cut.part.art.name)) append(order, rule.order);

  std::vector<LayerAtDepth> layers;
  for (const BoundLayer& layer : cut.part.layers) {
    const std::vector<Depth> depths = depth_of_each_pose(cut, layer, piece_of_layer(art, layer), order);
    for (const Depth& depth : std::set(depths.begin(), depths.end())) {
      LayerAtDepth& added = layers.emplace_back(LayerAtDepth{layer});
      for (std::size_t pose = 0; pose < depths.size(); ++pose) {
        if (depths[pose] != depth) added.layer.frames[pose] = {};
      }
      if (depth.second != 0)
        added.depth = {0, static_cast<std::uint16_t>(depth.first), static_cast<std::int16_t>(depth.second)};
    }
  }
  return layers;
}

}  // namespace spritepipe::bake

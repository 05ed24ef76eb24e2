// The order in which slots are drawn is worked out here for every frame of every view, so the runtime follows no rules.
// It starts as the body's list of slots. The z-indices of the body's cels move it first, and then the project's rules.
//
// Say the slots are arm, sleeve, body and top, and the body's file has the layers arm and body. On a frame where a
// z-index lifts the arm over the body, each layer takes along the slots above it, which gives body, top, arm, sleeve.
// The rule {"move": "top", "above": "sleeve"} then makes that body, arm, sleeve, top.

#include "bake/project/slot_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "bake/project/wardrobe.hpp"
#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

using Places = std::vector<std::uint32_t>;

Places usual_places(std::size_t count) {
  Places places(count);
  std::iota(places.begin(), places.end(), 0U);
  return places;
}

// A layer of the body takes along the slots above it, up to its next layer: an arm keeps its sleeve.
Places places_by_z_index(std::size_t count, const Places& layer_places, const std::vector<int>& layer_order) {
  if (std::is_sorted(layer_order.begin(), layer_order.end())) return usual_places(count);
  Places places = usual_places(*std::min_element(layer_places.begin(), layer_places.end()));
  for (const int layer : layer_order) {
    std::uint32_t place = layer_places[layer];
    if (contains(places, place)) continue;
    do {
      places.push_back(place++);
    } while (place < count && !contains(layer_places, place));
  }
  return places;
}

bool rule_holds(const model::OrderRule& rule, const std::string& animation, Facing facing, int frame) {
  return (rule.animations.empty() || model::selects(rule.animations, animation)) &&
         (rule.facings.empty() || contains(rule.facings, facing)) &&
         (rule.frames.empty() || contains(rule.frames, frame));
}

void apply_order_rule(Places& places, const model::OrderRule& rule, const Rig& rig) {
  const auto place_of = [&](const Name& slot) {
    return static_cast<std::uint32_t>(model::position_of(slot, rig.slots, "slot"));
  };
  Places moved;
  for (const Name& slot : rule.moved) {
    if (!contains(moved, place_of(slot))) moved.push_back(place_of(slot));
    std::erase(places, place_of(slot));
  }
  const auto target = std::find(places.begin(), places.end(), place_of(rule.target));
  places.insert(target + (rule.above ? 1 : 0), moved.begin(), moved.end());
}

}  // namespace

void check_order_rule(const model::OrderRule& rule, const Rig& rig, const BodyArt& art) {
  const std::size_t target = model::position_of(rule.target, rig.slots, "slot");
  for (const Name& slot : rule.moved) {
    if (model::position_of(slot, rig.slots, "slot") != target) continue;
    throw Failure(slot.origin.says(fmt::format("\"{}\" cannot be moved past itself", slot.text)));
  }
  int longest = 0;
  const std::vector<std::string> names = mapped(art.animations, &Animation::name);
  const model::Patterns patterns = rule.animations.empty() ? model::Patterns{{"**"}} : rule.animations;
  for (const std::size_t animation : model::select_names(patterns, names, "animation")) {
    for (const FacedView& view : art.animations[animation].views) {
      longest = std::max(longest, art.clips[view.clip].frame_count);
    }
  }
  for (const int frame : rule.frames) {
    if (frame < longest) continue;
    throw Failure(rule.target.origin.says(
        fmt::format("the rule is for frame {}, but its animations have at most {} frames", frame, longest),
        "frames count from 0 at the start of each clip"));
  }
}

std::vector<record::SlotOrder> slot_orders(const Rig& rig, const BodyArt& art, const Animation& animation,
                                           Facing facing, const IndexedSprites& sprites) {
  const BodyClip& clip = art.clips[animation.views[static_cast<std::size_t>(facing)].clip];
  const model::Sprite& sprite = sprites[clip.sprite]->sprite;
  const Places layer_places = sprite.layer_order.empty() ? Places{} : places_of_body_layers(rig, art.body, sprite);
  std::vector<record::SlotOrder> orders;
  for (int frame = 0; frame < clip.frame_count; ++frame) {
    Places places = layer_places.empty()
                        ? usual_places(rig.slots.size())
                        : places_by_z_index(rig.slots.size(), layer_places, sprite.layer_order[clip.from + frame]);
    for (const model::OrderRule& rule : art.body.order) {
      if (rule_holds(rule, animation.name, facing, frame)) apply_order_rule(places, rule, rig);
    }
    record::SlotOrder& order = orders.emplace_back();
    for (std::size_t rank = 0; rank < places.size(); ++rank)
      order.places[rank] = static_cast<std::uint8_t>(places[rank]);
  }
  return orders;
}

}  // namespace spritepipe::bake

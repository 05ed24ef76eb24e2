#include <algorithm>
#include <cmath>

#include "core/draw_list_state.hpp"

namespace spritepipe {
namespace {

using detail::DrawItem;

bool drawable(const Placement& placement) {
  constexpr auto reach = static_cast<float>(record::max_coordinate);
  return std::abs(placement.x) < reach && std::abs(placement.y) < reach && !std::isnan(placement.depth) &&
         placement.scale != 0;
}

// floor(value + 0.5), without the library call that `floor` is on processors before SSE4.1.
float snapped(float value) {
  const double shifted = value + 0.5;
  const auto cut = static_cast<std::int32_t>(shifted);
  return static_cast<float>(cut - (cut > shifted ? 1 : 0));
}

// The caller sets the item's other fields.
template <class State>
inline DrawItem& add_item(State& state, const Placement& placement, const detail::Appearance& appearance,
                          const record::Sprite& sprite) {
  const std::uint64_t depth = detail::depth_key(placement.depth);
  state.order.extend() = (depth << 32) | state.items.size();
  state.has_groups = state.has_groups || placement.tint.a != 255;
  DrawItem& item = state.items.extend();
  item.x = snapped(placement.x);
  item.y = snapped(placement.y);
  item.tint = placement.tint;
  item.id = placement.id;
  item.layers = appearance.layers;
  item.scale = placement.scale;
  item.half_pivot = sprite.half_pivot != 0;
  return item;
}

// Returns the slot order. The highest channel decides it: it is the attack that takes the sword behind the body.
std::uint32_t compose(const Pack& pack, const record::Body& body, const Character& character,
                      detail::Composition& composition) {
  std::uint32_t order = 0;
  for (std::uint32_t channel = 0; channel < max_channels; ++channel) {
    composition.shown[channel] = detail::pose_of(pack, body, character, channel);
    if (composition.shown[channel].showing) order = composition.shown[channel].order;
  }
  for (std::uint32_t place = 0; place < body.slots.count; ++place) {
    composition.channel_of_place[place] = static_cast<std::uint8_t>(detail::channel_of(character, place));
  }
  return order;
}

}  // namespace

Status DrawList::add(SpriteId sprite, std::uint32_t frame, const Placement& placement,
                     const SpriteOptions& options) noexcept {
  const auto* found = detail::try_at<record::Sprite>(state_->pack, sprite.index);
  if (found == nullptr) return Status::stale_handle;
  // The difference is unsigned, so a layer before the sprite's first is out of range too.
  const bool foreign_layer = options.layer && options.layer.index - found->layers.first >= found->layers.count;
  if (frame >= found->frame_count || foreign_layer || options.palettes.size() > max_dyes || !drawable(placement)) {
    return Status::invalid_argument;
  }

  const detail::Appearance& appearance = state_->appearances.appearance_of(sprite, options.palettes);
  DrawItem& item = add_item(*state_, placement, appearance, *found);
  item.kind = DrawItem::Kind::sprite;
  if (options.layer) item.layers = {appearance.layers.first + options.layer.index - found->layers.first, 1};
  item.frame = frame;
  item.order = options.layer || found->layer_order == record::none ? record::none : sprite.index;
  item.mirrored = options.mirrored;
  return appearance.stale_palette ? Status::stale_handle : Status::ok;
}

Status DrawList::add(const Playhead& playhead, const Placement& placement, const SpriteOptions& options) noexcept {
  const auto* clip = detail::try_at<record::Clip>(state_->pack, playhead.clip.index);
  return clip == nullptr ? Status::stale_handle : add(SpriteId{clip->sprite}, playhead.frame, placement, options);
}

Status DrawList::add(const Character& character, const Placement& placement, std::span<const SlotPose> poses) noexcept {
  State& state = *state_;
  const record::Body* body = detail::body_of(state.pack, character);
  if (body == nullptr) return Status::stale_handle;
  const detail::ChannelPose pose = detail::unanchored_pose(state.pack, *body, character, 0);
  if (!pose.showing || !drawable(placement)) return Status::invalid_argument;

  const detail::Appearance& appearance = state.appearances.appearance_of(*body, character);
  DrawItem& item = add_item(state, placement, appearance, detail::at<record::Sprite>(state.pack, pose.sprite));
  if (character.active_channels == 1 && poses.empty()) {
    item.kind = DrawItem::Kind::character;
    item.frame = pose.index;
    item.order = pose.order;
    item.mirrored = pose.mirrored;
  } else {
    item.kind = DrawItem::Kind::composed_character;
    item.frame = static_cast<std::uint32_t>(state.compositions.size());
    detail::Composition& composition = state.compositions.emplace_back();
    item.order = compose(state.pack, *body, character, composition);
    poses = poses.first(std::min<std::size_t>(poses.size(), body->slots.count));
    composition.slot_poses = {static_cast<std::uint32_t>(state.slot_poses.size()),
                              static_cast<std::uint32_t>(poses.size())};
    state.slot_poses.insert(state.slot_poses.end(), poses.begin(), poses.end());
  }
  return appearance.stale_palette ? Status::stale_handle : Status::ok;
}

}  // namespace spritepipe

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>

#include "core/draw_list_state.hpp"
#include "core/timing.hpp"
#include "core/valid_style.hpp"

namespace spritepipe {
namespace {

using detail::DrawItem;
using detail::has_valid_style;

bool drawable(const Placement& placement) {
  constexpr auto limit = static_cast<float>(record::max_coordinate);
  return std::abs(placement.x) < limit && std::abs(placement.y) < limit && !std::isnan(placement.depth) &&
         placement.scale != 0;
}

// Whether quads alone cannot say how to draw it. It runs for every item, so it gathers the bits that differ from the
// defaults in place of branching on each.
inline bool needs_style(const Placement& placement) {
  const Placement::Transform& transform = placement.transform;
  const Placement::Effects& effects = placement.effects;
  const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
  const std::uint32_t numbers = bits(transform.angle) | (bits(transform.scale_x) ^ bits(1)) |
                                (bits(transform.scale_y) ^ bits(1)) | bits(effects.dissolve) | bits(effects.custom);
  const int colors = (placement.tint.a ^ 255) | effects.flash.a | effects.outline.a | effects.shadow.color.a;
  return (numbers | colors | static_cast<std::uint32_t>(placement.blend)) != 0 || !transform.snap || transform.smooth ||
         placement.crop;
}

// How far from the pivot a styled item may draw, given how far its quads do. It need not be tight.
SPRITEPIPE_NOINLINE float styled_reach(const Placement& placement, float reach) {
  constexpr float diagonal = 1.42F;
  const Placement::Transform& transform = placement.transform;
  reach += 2 * static_cast<float>(placement.scale);  // For an outline and smoothing.
  reach *= diagonal * std::max({std::abs(transform.scale_x), std::abs(transform.scale_y), 1.0F});
  const Placement::Shadow& shadow = placement.effects.shadow;
  if (shadow.color.a == 0) return reach;
  return reach * std::max(1 + std::abs(shadow.lean), std::abs(shadow.height)) + std::abs(shadow.drop);
}

// `reach` is in pixels of the art.
inline bool is_culled(const detail::KeptArea& kept, const Placement& placement, bool styled, float reach) {
  if (!kept.is_limited) return false;
  reach = reach * static_cast<float>(placement.scale) + 1;  // Snapping moves it by less than 1.
  if (styled) reach = styled_reach(placement, reach);
  // One comparison, since a branch on each axis would often be mispredicted.
  const float gap = std::max(std::abs(placement.x - kept.middle_x) - kept.half_width,
                             std::abs(placement.y - kept.middle_y) - kept.half_height);
  return gap > reach;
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
                          bool half_pivot) {
  const std::uint64_t depth = detail::depth_key(placement.depth);
  state.order.extend() = (depth << 32) | state.items.size();
  state.last_call_added = true;
  DrawItem& item = state.items.extend();
  item.x = snapped(placement.x);
  item.y = snapped(placement.y);
  item.tint = placement.tint;
  item.id = placement.id;
  item.layers = appearance.layers;
  item.style = record::none;
  item.scale = placement.scale;
  item.half_pivot = half_pivot;
  item.is_shadow = false;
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

// How far a character may draw once its channels are anchored and its slots are moved.
float composed_reach(float reach, const detail::Composition& composition, std::span<const SlotPose> poses) {
  const auto length = [](Point point) {
    return std::abs(static_cast<float>(point.x)) + std::abs(static_cast<float>(point.y));
  };
  float anchored = reach;
  for (const detail::ChannelPose& shown : composition.shown)
    anchored = std::max(anchored, reach + length(shown.offset));
  float moved = anchored;
  for (const SlotPose& pose : poses) {
    const float turned = pose.angle == 0 ? anchored : 2 * (anchored + length(pose.joint));
    moved = std::max(moved, turned + length(pose.offset));
  }
  return moved;
}

// Most crowds are added from an array, whose stride is too long for the processor to follow by itself.
inline void prefetch_after(const Character& character, std::uintptr_t& last) {
  constexpr std::uintptr_t ahead = 12;
  const auto address = reinterpret_cast<std::uintptr_t>(&character);
  const std::uintptr_t later = address + ahead * (address - last);
  last = address;
  // Drawing reads from the outfit's hash to the first channel's view, which is at most three cache lines.
  constexpr std::size_t first = offsetof(Character, outfit) + offsetof(detail::Outfit, hash);
  constexpr std::size_t view = offsetof(Character, channels) + offsetof(Channel, view);
  for (const std::size_t offset : {first, (first + view) / 2, view}) {
    detail::prefetch(reinterpret_cast<const void*>(later + offset));  // NOLINT(performance-no-int-to-ptr)
  }
}

// A character is *composed* when its slots follow several channels or are moved one by one. The usual kind has a copy
// of this function to itself, which is then much shorter.
template <bool Composed, class State>
SPRITEPIPE_INLINE Status add_character(State& state, const Character& character, const Placement& placement,
                                       bool styled, std::span<const SlotPose> poses) {
  if (character.pack_hash != state.pack.hash() ||
      character.body.index >= detail::table<record::Body>(state.pack).size())
    return Status::stale_handle;
  const detail::BodyDrawInfo& body = state.bodies[character.body.index];
  if (!drawable(placement) || (styled && !has_valid_style(placement))) return Status::invalid_argument;

  float reach = body.reach;
  std::uint32_t composed_order = 0;
  if constexpr (Composed) {
    const auto& stored = detail::at<record::Body>(state.pack, character.body.index);
    poses = poses.first(std::min<std::size_t>(poses.size(), stored.slots.count));
    composed_order = compose(state.pack, stored, character, state.next_composition);
    reach = composed_reach(reach, state.next_composition, poses);
  }
  if (is_culled(state.kept, placement, styled, reach)) {
    state.appearances.skip_call();
    return Status::ok;
  }
  // The differences are unsigned, so a view or a frame before the first is out of range too.
  const Channel& base = character.channels[0];
  if (!detail::is_active(character, 0) || base.view - body.views.first >= body.views.count)
    return Status::invalid_argument;
  const detail::ViewInfo& view = state.views[base.view];
  const std::uint32_t frame = base.playhead.frame - view.from;
  if (frame >= view.frame_count) return Status::invalid_argument;

  const detail::Appearance& appearance = state.appearances.appearance_of(character);
  DrawItem& item = add_item(state, placement, appearance, view.half_pivot);
  item.kind = Composed ? DrawItem::Kind::composed_character : DrawItem::Kind::character;
  item.frame = Composed ? static_cast<std::uint32_t>(state.compositions.size()) : view.first_pose + frame;
  item.order = Composed ? composed_order : detail::at<record::FrameOrder>(state.pack, view.first_order + frame).order;
  item.mirrored = view.mirrored;
  if constexpr (Composed) {
    state.next_composition.slot_poses = {static_cast<std::uint32_t>(state.slot_poses.size()),
                                         static_cast<std::uint32_t>(poses.size())};
    state.compositions.push_back(state.next_composition);
    state.slot_poses.insert(state.slot_poses.end(), poses.begin(), poses.end());
  }
  if (styled) state.style_last_item(placement, nullptr);
  return appearance.stale_palette ? Status::stale_handle : Status::ok;
}

template <class State>
SPRITEPIPE_NOINLINE Status add_any_character(State& state, const Character& character, const Placement& placement,
                                             bool styled, std::span<const SlotPose> poses) {
  const bool composed = character.active_channels != 1 || !poses.empty();
  return composed ? add_character<true>(state, character, placement, styled, poses)
                  : add_character<false>(state, character, placement, styled, {});
}

Status check_sprite_options(const record::Sprite& sprite, const SpriteOptions& options) {
  if (options.layer.index == LayerId::unknown) return Status::unknown_name;
  // The difference is unsigned, so a layer before the sprite's first is out of range too.
  const bool foreign_layer = options.layer && options.layer.index - sprite.layers.first >= sprite.layers.count;
  if (foreign_layer || options.palettes.size() > max_dyes) return Status::invalid_argument;
  for (const PaletteId palette : options.palettes) {
    if (palette.index == PaletteId::unknown) return Status::unknown_name;
  }
  return Status::ok;
}

}  // namespace

Status DrawList::State::add_sprite(SpriteId sprite, std::uint32_t frame, const Placement& placement,
                                   const SpriteOptions& options, const detail::NineSlice* stretch) {
  last_call_added = false;
  const auto* found = detail::try_at<record::Sprite>(pack, sprite.index);
  if (found == nullptr) return Status::stale_handle;
  if (const Status status = check_sprite_options(*found, options); status != Status::ok) return status;
  const bool styled = stretch != nullptr || needs_style(placement);
  if (frame >= found->frame_count || !drawable(placement) || (styled && !has_valid_style(placement))) {
    return Status::invalid_argument;
  }
  const float reach = stretch != nullptr ? static_cast<float>(std::max(stretch->size.width, stretch->size.height))
                                         : detail::reach_of(*found);
  if (is_culled(kept, placement, styled, reach)) {
    appearances.skip_call();
    return Status::ok;
  }

  const detail::Appearance& appearance = appearances.appearance_of(sprite, options.palettes);
  DrawItem& item = add_item(*this, placement, appearance, found->half_pivot != 0);
  item.kind = DrawItem::Kind::sprite;
  if (options.layer) item.layers = {appearance.layers.first + options.layer.index - found->layers.first, 1};
  item.frame = frame;
  item.order = options.layer || found->layer_order == record::none ? record::none : sprite.index;
  item.mirrored = options.mirrored;
  if (styled) style_last_item(placement, stretch);
  return appearance.stale_palette ? Status::stale_handle : Status::ok;
}

Status DrawList::add(SpriteId sprite, std::uint32_t frame, const Placement& placement,
                     const SpriteOptions& options) noexcept {
  return state_->add_sprite(sprite, frame, placement, options, nullptr);
}

Status DrawList::add(const Playhead& playhead, const Placement& placement, const SpriteOptions& options) noexcept {
  State& state = *state_;
  state.last_call_added = false;
  const auto* clip = detail::try_at<record::Clip>(state.pack, playhead.clip.index);
  if (clip == nullptr) return Status::stale_handle;
  std::uint16_t& tag = state.clip_tags[playhead.clip.index];
  if (tag == 0) tag = detail::tag_of_clip(state.pack, *clip);
  if (playhead.clip_tag != 0 && playhead.clip_tag != tag) return Status::stale_handle;
  return add(SpriteId{clip->sprite}, playhead.frame, placement, options);
}

Status DrawList::add_nine_slice(SpriteId sprite, std::uint32_t frame, Ref<SliceId> slice, Size size,
                                const Placement& placement, const SpriteOptions& options) noexcept {
  // Renderers multiply a place in the stretched centre by the centre's size in 32 bits.
  constexpr std::int32_t longest = 1 << 15;
  State& state = *state_;
  state.last_call_added = false;
  if (sprite.index >= state.pack.count(Kind::sprite)) return Status::stale_handle;
  if (!state.pack.find(slice)) return detail::not_found(slice);
  const std::optional<SliceInfo> info = state.pack.slice(sprite, slice, frame, options.mirrored);
  if (!info || info->center.width == 0) return Status::invalid_argument;
  const auto fits = [](std::int32_t wanted, std::int32_t whole, std::int32_t center) {
    return center <= whole && whole <= longest && wanted >= whole - center && wanted <= longest;
  };
  if (!fits(size.width, info->bounds.width, info->center.width) ||
      !fits(size.height, info->bounds.height, info->center.height)) {
    return Status::invalid_argument;
  }
  const detail::NineSlice stretch{info->bounds, info->center, size};
  return state.add_sprite(sprite, frame, placement, options, &stretch);
}

Status DrawList::add(const Character& character, const Placement& placement, std::span<const SlotPose> poses) noexcept {
  State& state = *state_;
  state.last_call_added = false;
  prefetch_after(character, state.last_character);
  const bool styled = needs_style(placement);
  const bool composed = character.active_channels != 1 || !poses.empty();
  if (composed || styled) return add_any_character(state, character, placement, styled, poses);
  return add_character<false>(state, character, placement, false, {});
}

}  // namespace spritepipe

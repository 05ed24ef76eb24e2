#include <bit>

#include "core/character_state.hpp"

namespace spritepipe {

detail::ChannelPose detail::pose_of(const Pack& pack, const record::Body& body, const Character& character,
                                    std::uint32_t channel) {
  ChannelPose pose = unanchored_pose(pack, body, character, channel);
  if (!pose.showing || character.channels[channel].anchored == 0 || body.anchor == record::none) return pose;
  const ChannelPose base = unanchored_pose(pack, body, character, 0);
  const auto base_anchor = pack.slice({base.sprite}, SliceId{body.anchor}, base.frame, base.mirrored);
  const auto own_anchor = pack.slice({pose.sprite}, SliceId{body.anchor}, pose.frame, pose.mirrored);
  if (base.showing && base_anchor && own_anchor)
    pose.offset = {base_anchor->point.x - own_anchor->point.x, base_anchor->point.y - own_anchor->point.y};
  return pose;
}

namespace {

std::optional<SliceInfo> moved_slice(std::optional<SliceInfo> slice, Point offset) {
  if (!slice) return slice;
  const auto shift = [offset](auto& shape) {
    shape.x += offset.x;
    shape.y += offset.y;
  };
  shift(slice->bounds);
  shift(slice->point);
  if (slice->center.width > 0) shift(slice->center);
  return slice;
}

// Calls `visit(layer, frame, pose)` for each layer of a slot's gear that is showing, until it returns true.
template <class Visitor>
void visit_gear(const Pack& pack, const Character& character, Ref<SlotId> slot, Visitor visit) {
  const auto* part = detail::try_at<record::Part>(pack, gear(pack, character, slot).index);
  if (part == nullptr || !detail::fits(pack, *part, character.body)) return;
  const auto& body = detail::at<record::Body>(pack, character.body.index);
  for (std::uint32_t index = part->layers.first; index < part->layers.end(); ++index) {
    const auto& part_layer = detail::at<record::PartLayer>(pack, index);
    const detail::ChannelPose pose =
        detail::pose_of(pack, body, character, detail::channel_of(character, part_layer.place));
    if (!pose.showing) continue;
    const std::uint32_t frame = detail::at<record::PoseFrame>(pack, part_layer.first_frame + pose.index).frame;
    if (frame == record::PoseFrame::hidden) continue;
    const bool done = visit(LayerId{part_layer.layer}, frame, pose);
    if (done) return;
  }
}

}  // namespace

std::optional<SliceInfo> slice(const Pack& pack, const Character& character, Ref<SliceId> slice,
                               std::uint32_t channel) noexcept {
  const record::Body* body = detail::body_of(pack, character);
  if (body == nullptr) return std::nullopt;
  const detail::ChannelPose pose = detail::pose_of(pack, *body, character, channel);
  if (!pose.showing) return std::nullopt;
  return moved_slice(pack.slice({pose.sprite}, slice, pose.frame, pose.mirrored), pose.offset);
}

std::optional<SliceInfo> gear_slice(const Pack& pack, const Character& character, Ref<SlotId> slot,
                                    Ref<SliceId> slice) noexcept {
  std::optional<SliceInfo> found;
  visit_gear(pack, character, slot, [&](LayerId layer, std::uint32_t frame, const detail::ChannelPose& pose) {
    const SpriteId sprite = pack.layer(layer).sprite;
    // All parts mirror about the body's axis, whatever the width of their own canvas.
    const auto axis = [&](std::uint32_t index) {
      return static_cast<std::int32_t>(detail::at<record::Sprite>(pack, index).half_pivot);
    };
    const std::int32_t correction = pose.mirrored ? axis(pose.sprite) - axis(sprite.index) : 0;
    found = moved_slice(pack.slice(sprite, slice, frame, pose.mirrored), {pose.offset.x + correction, pose.offset.y});
    return found.has_value();
  });
  return found;
}

UserData cel_user_data(const Pack& pack, const Character& character, Ref<SlotId> slot) noexcept {
  UserData found{"", "", {}};
  visit_gear(pack, character, slot, [&](LayerId layer, std::uint32_t frame, const detail::ChannelPose&) {
    found = pack.cel_user_data(layer, frame);
    return !found.text.empty() || !found.properties.empty() || found.color.a != 0;
  });
  return found;
}

}  // namespace spritepipe

#include "core/advanced.hpp"
#include "core/character_state.hpp"
#include "core/timing.hpp"

namespace spritepipe {
namespace {

std::uint32_t find_view(const Pack& pack, const record::Body& body, AnimationId animation, Facing facing) {
  const auto views = detail::table<record::View>(pack);
  const std::uint32_t first =
      views.partition_point(body.views, [&](const record::View& view) { return view.animation < animation.index; });
  const auto turn = static_cast<std::uint32_t>(facing);
  const bool found = turn < record::facings && body.views.end() - first >= record::facings &&
                     views[first].animation == animation.index;
  return found ? first + turn : record::none;
}

Advanced advance_channels(const Pack& pack, Character& character, Microseconds delta, std::span<Event> events) {
  Advanced all;
  for (std::uint32_t channel = 0; character.active_channels >> channel != 0 && channel < max_channels; ++channel) {
    detail::add_to(all, advance_channel(pack, character, channel, delta, events.subspan(all.events_written)));
  }
  return all;
}

}  // namespace

FacedClip clip_of(const Pack& pack, BodyId body, Ref<AnimationId> animation, Facing facing) noexcept {
  const auto* found = detail::try_at<record::Body>(pack, body.index);
  if (found == nullptr) return {};
  const auto* view = detail::try_at<record::View>(pack, find_view(pack, *found, pack.find(animation), facing));
  return view == nullptr ? FacedClip{} : FacedClip{{view->clip}, view->mirrored != 0};
}

Status play(const Pack& pack, Character& character, Ref<AnimationId> animation, ChannelOptions options) noexcept {
  const record::Body* body = detail::body_of(pack, character);
  if (body == nullptr) return Status::stale_handle;
  if (options.channel >= max_channels) return Status::invalid_argument;
  const AnimationId id = pack.find(animation);
  if (!id) return detail::not_found(animation);
  const std::uint32_t view = find_view(pack, *body, id, character.facing);
  if (view == record::none) return Status::wrong_body;

  Channel& channel = character.channels[options.channel];
  const ClipId clip{detail::at<record::View>(pack, view).clip};
  const bool restart = options.restart || channel.animation != id;
  detail::play_untagged(pack, channel.playhead, clip, {options.loop, options.speed, restart});
  channel.animation = id;
  channel.view = view;
  channel.slots = options.channel == 0 ? all_slots : options.slots;
  channel.anchored = options.channel != 0 && options.anchored ? 1 : 0;
  character.active_channels = static_cast<std::uint8_t>(character.active_channels | 1U << options.channel);
  return Status::ok;
}

Status stop(Character& character, std::uint32_t channel) noexcept {
  if (channel == 0 || channel >= max_channels) return Status::invalid_argument;
  character.channels[channel] = {};
  character.active_channels = static_cast<std::uint8_t>(character.active_channels & ~(1U << channel));
  return Status::ok;
}

Status seek(const Pack& pack, Character& character, Microseconds time, std::uint32_t channel) noexcept {
  if (detail::body_of(pack, character) == nullptr) return Status::stale_handle;
  return detail::is_active(character, channel) ? seek(pack, character.channels[channel].playhead, time)
                                               : Status::invalid_argument;
}

Status face(const Pack& pack, Character& character, Facing facing) noexcept {
  const record::Body* body = detail::body_of(pack, character);
  if (body == nullptr) return Status::stale_handle;
  if (facing > Facing::up_right) return Status::invalid_argument;
  if (facing == character.facing) return Status::ok;
  character.facing = facing;
  for (Channel& channel : character.channels) {
    const std::uint32_t view = find_view(pack, *body, channel.animation, facing);
    if (view == record::none) continue;
    channel.view = view;
    const Playhead before = channel.playhead;
    channel.playhead.clip = {detail::at<record::View>(pack, view).clip};
    if (channel.playhead.clip == before.clip) continue;
    // The other direction's clip may be shorter or longer; an end must still be reported exactly once.
    const Microseconds end = length(pack, channel.playhead);
    const bool at_end = before.ended && before.time.count() > 0;
    seek(pack, channel.playhead, at_end ? end : before.time);
    channel.playhead.ended = before.ended;
    channel.playhead.fresh = before.fresh;
  }
  return Status::ok;
}

Advanced advance(const Pack& pack, Character& character, Microseconds delta, std::span<Event> events) noexcept {
  if (character.pack_hash != pack.hash()) return {};
  if (character.active_channels == 1 && detail::advance_within_step(character.channels[0].playhead, delta)) return {};
  return advance_channels(pack, character, delta, events);
}

Advanced advance_channel(const Pack& pack, Character& character, std::uint32_t channel, Microseconds delta,
                         std::span<Event> events) noexcept {
  if (character.pack_hash != pack.hash() || !detail::is_active(character, channel)) return {};
  const Advanced advanced = advance(pack, character.channels[channel].playhead, delta, events);
  for (Event& event : events.first(advanced.events_written)) event.channel = static_cast<std::uint16_t>(channel);
  return {advanced.events_written, advanced.events_dropped, advanced.ended << channel};
}

}  // namespace spritepipe

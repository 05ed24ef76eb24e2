#include <algorithm>
#include <array>
#include <cmath>

#include "bindings/common/figure.hpp"

namespace spritepipe::binding {
namespace {

constexpr std::uint32_t upper_channel = 1;

}  // namespace

Microseconds microseconds_of(double seconds) {
  constexpr double longest = 1e8;
  if (std::isnan(seconds)) return Microseconds{0};
  return Microseconds{static_cast<std::int64_t>(std::floor(std::clamp(seconds, -longest, longest) * 1e6 + 0.5))};
}

Names Figure::animations() const {
  Names names;
  const SpriteInfo sprite = pack().sprite(sprite_);
  for (std::uint32_t clip = 0; clip < sprite.clip_count; ++clip)
    names.push_back(pack().name(ClipId{sprite.first_clip.index + clip}));
  for (const auto id : listed<AnimationId>([&](auto room) { return list_animations(pack(), character_.body, room); }))
    names.push_back(pack().name(id));
  return names;
}

std::string_view Figure::animation() const {
  return is_character() ? pack().name(character_.channels[0].animation) : pack().name(playhead().clip);
}

Error Figure::play(std::string_view animation, Loop loop, bool restart) {
  const std::int32_t speed = playhead().speed;
  Status status = Status::ok;
  if (is_character()) {
    status = spritepipe::play(pack(), character_, animation, {loop, speed, restart});
  } else {
    const ClipId clip = animation.empty() ? pack().sprite(sprite_).timeline : pack().find_clip(sprite_, animation);
    status = spritepipe::play(pack(), base_playhead(), clip, {loop, speed, restart});
  }
  return status == Status::ok ? Error{} : unknown("animation", animation, animations());
}

Error Figure::play_over(std::string_view animation, std::span<const std::string> slots, Loop loop) {
  SlotMask mask = 0;
  for (const std::string& slot : slots) {
    const SlotMask bit = slot_mask(pack(), character_.body, slot);
    if (bit == 0) return unknown_slot(slot);
    mask |= bit;
  }
  if (mask == 0) return error_of(Status::invalid_argument, "no slots are named for " + in_quotes(animation));
  const ChannelOptions options{loop, playhead().speed, true, upper_channel, mask};
  const Status status = spritepipe::play(pack(), character_, animation, options);
  return status == Status::ok ? Error{} : unknown("animation", animation, animations());
}

void Figure::stop_over() { stop(character_, upper_channel); }

void Figure::set_speed(double factor) {
  for (Channel& channel : character_.channels) channel.playhead.speed = speed_of(factor);
}

void Figure::seek(Microseconds time) {
  if (is_character()) {
    spritepipe::seek(pack(), character_, time);
  } else {
    spritepipe::seek(pack(), base_playhead(), time);
  }
}

Error Figure::face(Facing facing) {
  if (facing > Facing::up_right) return error_of(Status::invalid_argument, "there is no such facing");
  if (is_character()) return {spritepipe::face(pack(), character_, facing), {}};
  character_.facing = facing;
  return {};
}

bool Figure::is_mirrored() const { return facing() >= Facing::down_left && facing() <= Facing::up_left; }

bool Figure::advance(Microseconds delta, Happenings& happened) {
  const Channel& upper = character_.channels[upper_channel];
  const auto frames = [&] { return std::array{playhead().frame, upper.playhead.frame}; };
  const std::array before = frames();
  const std::span<Event> events = happened.room_for_events;
  const Advanced advanced = is_character() ? spritepipe::advance(pack(), character_, delta, events)
                                           : spritepipe::advance(pack(), base_playhead(), delta, events);

  happened.list.clear();
  for (const Event& event : events.first(advanced.events_written)) happened.list.push_back({pack().name(event.id)});
  if ((advanced.ended & 1) != 0) happened.list.push_back({animation(), true});
  if ((advanced.ended >> upper_channel & 1) != 0) {
    happened.list.push_back({pack().name(upper.animation), true});
    stop_over();
  }
  return advanced.ended != 0 || frames() != before;
}

Result<std::optional<SliceInfo>> Figure::slice(std::string_view name) const {
  const SliceId id = pack().find<SliceId>(name);
  if (!id) return unknown("slice", name, names_of(pack(), Kind::slice));
  if (!is_character()) return pack().slice(sprite_, id, playhead().frame, is_mirrored());
  // The upper animation comes first, since that is the attack whose hit box a game asks for.
  std::optional<SliceInfo> found = spritepipe::slice(pack(), character_, id, upper_channel);
  if (!found) found = spritepipe::slice(pack(), character_, id);
  for (const SlotId slot : pack().body(character_.body).slots) {
    if (!found) found = gear_slice(pack(), character_, slot, id);
  }
  return found;
}

Status Figure::add_to(DrawList& list, const Placement& placement) const {
  if (is_character()) return list.add(character_, placement);
  std::array<PaletteId, max_dyes> palettes;
  for (std::size_t index = 0; index < sprite_dyes_.size(); ++index) palettes[index] = sprite_dyes_[index].palette;
  return list.add(playhead(), placement, {is_mirrored(), {}, std::span(palettes).first(sprite_dyes_.size())});
}

}  // namespace spritepipe::binding

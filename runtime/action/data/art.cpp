#include "action/data/art.hpp"

namespace spritepipe::action::detail {

Point root_drift(const ConstActor& actor, const Character& character) {
  const bool travels = actor.action() != nullptr ? actor.move().root.count > 0
                                                 : actor.fighter.state.scene.stage == CutsceneStage::playing;
  const Channel& channel = character.channels[action_channel];
  const Pack& pack = actor.pack();
  // A masked clip hangs on the base channel's anchor, so it cannot drift.
  if (!travels || (channel.anchored != 0 && pack.body(character.body).anchor)) return {};
  Playhead start = channel.playhead;
  seek(pack, start, {});
  const SpriteId sprite = pack.clip(start.clip).sprite;
  const SliceId root = id_of<SliceId>(actor.kind.root_slice);
  const bool mirrored = clip_of(pack, character.body, channel.animation, character.facing).mirrored;
  const auto first = pack.slice(sprite, root, start.frame, mirrored);
  const auto now = pack.slice(sprite, root, channel.playhead.frame, mirrored);
  return first && now ? Point{now->point.x - first->point.x, now->point.y - first->point.y} : Point{};
}

std::uint32_t channel_showing(const Character& character, SlotMask slots) {
  return (character.channels[action_channel].slots & slots) != 0 ? action_channel : base_channel;
}

std::optional<Point> drawn_point(const ConstActor& actor, baked::Index slice, SlotMask slots) {
  const Character& character = actor.fighter.character;
  const std::uint32_t channel = channel_showing(character, slots);
  const auto found = spritepipe::slice(actor.pack(), character, id_of<SliceId>(slice), channel);
  if (!found) return {};
  const Point drift = channel == action_channel ? root_drift(actor, character) : Point{};
  return Point{found->point.x - drift.x, found->point.y - drift.y};
}

std::optional<Box> own_box(const ConstActor& actor, baked::Index slice, baked::Index slot, std::uint32_t channel,
                           Fixed half_depth) {
  if (slice == baked::none) return {};
  const Pack& pack = actor.pack();
  Character character = actor.fighter.character;
  face(pack, character, Facing::right);
  std::optional<SliceInfo> found;
  if (slot != baked::none) found = gear_slice(pack, character, id_of<SlotId>(slot), id_of<SliceId>(slice));
  if (!found) found = spritepipe::slice(pack, character, id_of<SliceId>(slice), channel);
  if (!found) return {};
  const Point drift = channel == action_channel ? root_drift(actor, character) : Point{};
  const Rect& area = found->bounds;
  const auto fixed = [](std::int64_t value) { return bounded(value * pixel); };
  return Box{{fixed(area.x - drift.x), -half_depth, fixed(drift.y - area.y - area.height)},
             {fixed(area.x + area.width - drift.x), half_depth, fixed(drift.y - area.y)}};
}

PosePoints pose_points(const ConstActor& actor, Character character, std::uint32_t channel) {
  face(actor.pack(), character, Facing::right);
  const auto point_of = [&](baked::Index index) {
    return slice(actor.pack(), character, id_of<SliceId>(index), channel).value_or(SliceInfo{}).point;
  };
  const Point root = point_of(actor.kind.root_slice);
  PosePoints points{};
  std::size_t count = 0;
  for (const baked::Number& number : actor.tables.rows<baked::Number>(actor.kind.points)) {
    const Point point = point_of(number.value);
    points[count++] = {point.x - root.x, point.y - root.y};
  }
  return points;
}

void advance_channel(const Actor& actor, std::uint32_t channel, std::int32_t delta, bool emits_events) {
  std::array<Event, 16> events;  // A substep enters few frames. Events beyond these are dropped.
  const Advanced advanced =
      advance(actor.pack(), actor.self.character.channels[channel].playhead, Microseconds{delta}, events);
  if (!emits_events) return;
  for (const Event& event : std::span(events).first(advanced.events_written)) {
    actor.emit_event(EventType::frame, event.frame, actor.pack().name(event.id));
  }
}

}  // namespace spritepipe::action::detail

#include "action/data/art.hpp"

#include "core/item_rules.hpp"

namespace spritepipe::action::detail {
namespace {

bool shows_replacement(const ConstActor& actor, const Character& character) {
  return actor.action() != nullptr &&
         character.channels[action_channel].animation != id_of<AnimationId>(actor.move().animation);
}

// A slice's bounds on screen, from the fighter's position. The gear in `slot` comes before the body.
std::optional<Rect> slice_bounds(const ConstActor& actor, const Character& character, baked::Index slice,
                                 baked::Index slot, std::uint32_t channel) {
  const Pack& pack = actor.pack();
  std::optional<SliceInfo> found;
  if (slot != baked::none) found = gear_slice(pack, character, id_of<SlotId>(slot), id_of<SliceId>(slice));
  if (!found) found = spritepipe::slice(pack, character, id_of<SliceId>(slice), channel);
  if (!found) return {};
  const Point drift = channel == action_channel ? root_drift(actor, character) : Point{};
  return Rect{found->bounds.x - drift.x, found->bounds.y - drift.y, found->bounds.width, found->bounds.height};
}

Fixed fixed_pixels(std::int64_t pixels) { return bounded(pixels * pixel); }

// As if the art were seen from the side.
Box upright_box(const Rect& area, Fixed half_depth) {
  return {{fixed_pixels(area.x), -half_depth, fixed_pixels(-area.y - area.height)},
          {fixed_pixels(area.x + area.width), half_depth, fixed_pixels(-area.y)}};
}

// Art that faces up or down mixes depth and height on one axis. The heights are those of the same blow seen from the
// side, and the rectangle is what lies under it on screen at the middle one.
Box level_box(const Rect& area, Fixed low, Fixed high) {
  const Fixed height = low / 2 + high / 2;
  return {{fixed_pixels(area.x), fixed_pixels(area.y) + height, low},
          {fixed_pixels(area.x + area.width), fixed_pixels(area.y + area.height) + height, high}};
}

Rect enclosing(const Rect& a, const Rect& b) {
  if (a.width == 0) return b;
  const Point low{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {low.x, low.y, std::max(a.x + a.width, b.x + b.width) - low.x,
          std::max(a.y + a.height, b.y + b.height) - low.y};
}

// `bounds`, grown to hold what one layer of a part shows.
Rect with_layer(Rect bounds, const Pack& pack, const Character& character, const record::PartLayer& part_layer) {
  namespace core = spritepipe::detail;
  const core::ChannelPose pose = core::pose_of(pack, core::at<record::Body>(pack, character.body.index), character,
                                               core::channel_of(character, part_layer.place));
  if (!pose.showing) return bounds;
  const std::uint32_t frame = core::at<record::PoseFrame>(pack, part_layer.first_frame + pose.index).frame;
  const auto& layer = core::at<record::Layer>(pack, part_layer.layer);
  const record::Range cels = core::at<record::Drawing>(pack, layer.drawing).cels;
  if (frame >= cels.count) return bounds;
  const Point pivot = core::at<record::Sprite>(pack, layer.sprite).pivot;
  const auto axis = static_cast<std::int32_t>(core::at<record::Sprite>(pack, pose.sprite).half_pivot);
  const std::uint32_t end = core::at<record::Cel>(pack, cels.first + frame + 1).first_piece;
  for (std::uint32_t index = core::at<record::Cel>(pack, cels.first + frame).first_piece; index < end; ++index) {
    const auto& piece = core::at<record::Piece>(pack, index);
    const std::int32_t left = pose.mirrored ? axis - (piece.x - pivot.x) - piece.width : piece.x - pivot.x;
    bounds = enclosing(bounds, {left + pose.offset.x, piece.y - pivot.y + pose.offset.y, piece.width, piece.height});
  }
  return bounds;
}

}  // namespace

Point root_drift(const ConstActor& actor, const Character& character) {
  const bool travels = actor.action() != nullptr ? actor.move().root.count > 0 || shows_replacement(actor, character)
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

std::optional<Box> own_box(const ConstActor& actor, baked::Index slice, std::uint32_t channel, Fixed half_depth) {
  if (slice == baked::none) return {};
  Character character = actor.fighter.character;
  face(actor.pack(), character, Facing::right);
  const std::optional<Rect> area = slice_bounds(actor, character, slice, baked::none, channel);
  return area ? std::optional(upright_box(*area, half_depth)) : std::nullopt;
}

std::optional<DrawnHit> drawn_hit(const ConstActor& actor, const baked::Hit& hit, View view) {
  if (hit.slice == baked::none) return {};
  const Pack& pack = actor.pack();
  Character faced = actor.fighter.character;
  const Channel& channel = faced.channels[action_channel];
  if (shows_replacement(actor, faced)) {
    play(pack, faced, id_of<AnimationId>(actor.move().animation),
         {Loop::once, normal_speed, true, action_channel, channel.slots, channel.anchored != 0});
    seek(pack, faced, Microseconds{actor.fighter.state.run.time}, action_channel);
  }
  Character rightward = faced;
  face(pack, rightward, Facing::right);
  const std::optional<Rect> from_side = slice_bounds(actor, rightward, hit.slice, hit.slot, action_channel);
  std::optional<Rect> own;
  if (channel.playhead.clip != rightward.channels[action_channel].playhead.clip) {
    own = slice_bounds(actor, faced, hit.slice, hit.slot, action_channel);
  }
  // A slice key holds until the next one, so an equal rectangle was not drawn for this art, but left over.
  if (!own || own == from_side) {
    return from_side ? std::optional(DrawnHit{upright_box(*from_side, hit.half_depth)}) : std::nullopt;
  }
  const bool is_side_art =
      view == View::side || channel.playhead.clip == clip_of(pack, faced.body, channel.animation, Facing::left).clip;
  if (is_side_art)
    return DrawnHit{upright_box({-own->x - own->width, own->y, own->width, own->height}, hit.half_depth)};
  const Box heights = from_side ? upright_box(*from_side, 0) : Box{{0, 0, hit.low}, {0, 0, hit.high}};
  return DrawnHit{level_box(*own, heights.low.h, heights.high.h), true};
}

Rect drawn_bounds(const ConstActor& actor, SlotMask slots) {
  namespace core = spritepipe::detail;
  const Pack& pack = actor.pack();
  const Character& character = actor.fighter.character;
  Rect bounds;
  const std::span worn(character.outfit.worn.data(), pack.body(character.body).slot_count);
  const core::DrawnParts drawn = core::drawn_parts(pack, character.body, character.outfit.dyes, worn);
  for (const PartId id : drawn.parts) {
    const auto* part = core::try_at<record::Part>(pack, id.index);
    if (part == nullptr || !core::fits(pack, *part, character.body)) continue;
    for (std::uint32_t index = part->layers.first; index < part->layers.end(); ++index) {
      const auto& part_layer = core::at<record::PartLayer>(pack, index);
      if ((slots >> part_layer.place & 1) != 0) bounds = with_layer(bounds, pack, character, part_layer);
    }
  }
  return bounds;
}

void play_action_clip(const ConstActor& actor, Character& character, baked::Index clip, SlotMask slots) {
  const Pack& pack = actor.pack();
  const ChannelOptions options{Loop::once, normal_speed, true, action_channel, slots, slots != all_slots};
  play(pack, character, id_of<AnimationId>(clip), options);
  if (actor.animation(clip) == id_of<AnimationId>(clip)) return;
  Playhead& playhead = character.channels[action_channel].playhead;
  const std::int64_t usual_length = std::max(bounded(length(pack, playhead).count()), 1);
  play(pack, character, actor.animation(clip), options);
  playhead.speed = std::max(scaled(bounded(length(pack, playhead).count()), normal_speed, usual_length), 1);
}

void seek_action_clip(const Pack& pack, Character& character, std::int32_t time) {
  Playhead& playhead = character.channels[action_channel].playhead;
  seek(pack, playhead, Microseconds{scaled(time, playhead.speed, normal_speed)});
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

void run_channel(const Actor& actor, std::uint32_t channel, std::int32_t delta, bool emits_events) {
  std::array<Event, 16> events;  // A substep enters few frames. Events beyond these are dropped.
  const Advanced advanced =
      advance(actor.pack(), actor.self.character.channels[channel].playhead, Microseconds{delta}, events);
  if (!emits_events) return;
  for (const Event& event : std::span(events).first(advanced.events_written)) {
    actor.emit_event(EventType::frame, event.frame, actor.pack().name(event.id));
  }
}

}  // namespace spritepipe::action::detail

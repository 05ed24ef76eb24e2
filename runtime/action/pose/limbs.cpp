// Limbs that meet the ground, a rung or a target. One with no joint is offset whole. One with a joint turns about it,
// and with an elbow as well it is a chain of two bones, whose elbow lies where the circles about the shoulder and the
// target cross. So it stays on the body, and stops short of a target that is too far.

#include "action/data/art.hpp"
#include "action/pose/pose.hpp"

namespace spritepipe::action::detail {
namespace {

// Offsets here are on screen, with y down.

// Over a drop that is out of range, a foot stays as drawn.
Vec3 offset_to_ground(const Actor& actor, Point point, Fixed range) {
  const Vec3 above = actor.self.body.position + Vec3{point.x * pixel, 0, range};
  const Fixed drop = -actor.terrain.sweep({above, above + Vec3{pixel, 1, 1}}, Axis::h, -2 * range - 1, false);
  return {0, drop > 2 * range ? 0 : drop - range, 0};
}

Vec3 offset_to_rung(const Actor& actor, Point point, Fixed range) {
  const Fixed spacing = actor.kind.movement.rung_spacing;
  if (spacing == 0) return {};
  const Fixed height = actor.self.body.position.h - actor.self.state.mover.grip.h - point.y * pixel;
  const Fixed nearest_rung = scaled(height, 1, spacing) * spacing;
  return {0, std::clamp(height - nearest_rung, -range, range), 0};
}

Vec3 offset_to_target(const Actor& actor, Point point, Fixed range) {
  const Point target = on_screen(bounded(actor.intent.target));
  const Point body = on_screen(actor.self.body.position);
  const auto fixed = [](std::int64_t value) { return bounded(value * pixel); };
  return limited({fixed(target.x - body.x - point.x), fixed(target.y - body.y - point.y), 0}, range);
}

// A point as it is drawn. A damaged pack may put one so far off that it would overflow as a Fixed.
std::optional<Point> limb_point(const ConstActor& actor, baked::Index slice, SlotMask slots) {
  constexpr std::int32_t furthest_point = 1 << 12;
  const std::optional<Point> point = drawn_point(actor, slice, slots);
  return point && std::max(std::abs(point->x), std::abs(point->y)) <= furthest_point ? point : std::nullopt;
}

// From where the limb's point is drawn to where it should be.
Vec3 limb_offset(const Actor& actor, const baked::Limb& limb) {
  const bool on_rungs = actor.stance() == Stance::ladder && limb.takes_rungs != 0;
  const bool wanted = limb.follows == baked::Follows::ground
                          ? actor.self.body.grounded != 0
                          : actor.intent.focus == Focus::reach && actor.condition() == Condition::free;
  if (!on_rungs && !wanted) return {};
  const std::optional<Point> point = limb_point(actor, limb.point, limb.slots);
  if (!point) return {};
  if (on_rungs) return offset_to_rung(actor, *point, limb.range);
  if (limb.follows == baked::Follows::ground) return offset_to_ground(actor, *point, limb.range);
  return offset_to_target(actor, *point, limb.range);
}

// On screen, from the fighter's position. A limb of one bone has its elbow at its tip.
struct Bones {
  Vec3 shoulder;
  Vec3 elbow;
  Vec3 tip;
};

std::optional<Bones> drawn_bones(const ConstActor& actor, const baked::Limb& limb, const baked::LimbExtension& joints) {
  const std::optional<Point> shoulder = limb_point(actor, joints.joint, limb.slots);
  const std::optional<Point> tip = limb_point(actor, limb.point, limb.slots);
  if (!shoulder || !tip) return {};
  const Point elbow = limb_point(actor, joints.elbow, limb.slots).value_or(*tip);
  return Bones{pixels(shoulder->x, shoulder->y, 0), pixels(elbow.x, elbow.y, 0), pixels(tip->x, tip->y, 0)};
}

using Turns = std::array<std::int32_t, 2>;  // Of the upper and the lower bone, clockwise from how they are drawn.

std::int32_t turn_between(Vec3 from, Vec3 to) { return wrapped(angle_of(to.x, to.y) - angle_of(from.x, from.y)); }

// A limb that is drawn straight bends to the side `usual_bend`, which is 1 for clockwise from the line to the goal.
Turns turns_to_reach(const Bones& bones, Vec3 goal, int usual_bend) {
  const Vec3 upper = bones.elbow - bones.shoulder;
  const Vec3 lower = bones.tip - bones.elbow;
  const Vec3 way = bounded(goal - bones.shoulder);
  if (way == Vec3{}) return {};
  if (upper == Vec3{} || lower == Vec3{}) {
    const std::int32_t turn = turn_between(upper + lower, way);
    return {turn, turn};
  }
  const std::int64_t first = length(upper);
  const std::int64_t other = length(lower);
  const std::int64_t span = std::clamp<std::int64_t>(length(way), std::abs(first - other) + 1, first + other);
  // By the law of cosines, the elbow lies this far along the line to the goal, and this far beside it.
  const Fixed along_line = scaled(first * first - other * other + span * span, 1, 2 * span);
  const Fixed beside = root_of(first * first - std::int64_t{along_line} * along_line);
  const int drawn_bend = sign(std::int64_t{lower.x} * upper.y - std::int64_t{lower.y} * upper.x);
  const Vec3 new_upper =
      turned({along_line, (drawn_bend != 0 ? drawn_bend : usual_bend) * beside, 0}, angle_of(way.x, way.y));
  return {turn_between(upper, new_upper), turn_between(lower, resized(way, static_cast<Fixed>(span)) - new_upper)};
}

void turn_limb(const Actor& actor, const baked::Limb& limb, const baked::LimbExtension& joints, std::int32_t delta,
               std::array<std::int16_t, 2>& shown) {
  constexpr std::int32_t turn_speed = 3 * full_turn;  // In a second, so that it reaches anywhere in about 150 ms.
  // An action that moves the limb has its own idea of where it belongs.
  if (channel_showing(actor.self.character, limb.slots) != base_channel) {
    shown = {};
    return;
  }
  const Vec3 offset = limb_offset(actor, limb);
  const std::optional<Bones> bones = offset == Vec3{} ? std::nullopt : drawn_bones(actor, limb, joints);
  const Turns wanted =
      bones ? turns_to_reach(*bones, bones->tip + offset, faces_left(actor.facing()) ? -1 : 1) : Turns{};
  const std::int32_t most = scaled(turn_speed, delta, second);
  for (std::size_t bone = 0; bone < shown.size(); ++bone) {
    shown[bone] = static_cast<std::int16_t>(shown[bone] + std::clamp(wrapped(wanted[bone] - shown[bone]), -most, most));
  }
}

Point in_whole_pixels(Vec3 v) { return {in_pixels(v.x), in_pixels(v.y)}; }

void pose_turned_limb(const ConstActor& actor, const baked::Limb& limb, const baked::LimbExtension& joints, Turns turns,
                      SlotPoses& poses) {
  const std::optional<Bones> bones = drawn_bones(actor, limb, joints);
  if (!bones) return;
  const Vec3 elbow = bones->shoulder + turned(bones->elbow - bones->shoulder, turns[0]);
  const Vec3 tip = elbow + turned(bones->tip - bones->elbow, turns[1]);
  const SlotPose upper{{}, in_whole_pixels(bones->shoulder), static_cast<std::uint16_t>(turns[0])};
  const SlotPose lower{in_whole_pixels(elbow - bones->elbow), in_whole_pixels(bones->elbow),
                       static_cast<std::uint16_t>(turns[1])};
  for (std::uint32_t place = 0; place < max_slots; ++place) {
    if ((limb.slots >> place & 1) != 0) poses[place] = upper;
    if ((joints.lower >> place & 1) != 0) poses[place] = lower;
    if ((joints.carried >> place & 1) != 0) poses[place] = {.offset = in_whole_pixels(tip - bones->tip)};
  }
}

const baked::LimbExtension& joints_of(const ConstActor& actor, std::uint32_t limb) {
  return actor.tables.extension<baked::LimbExtension>(actor.kind.limbs.first + limb);
}

// Whether level ground lies under all that a foot could reach, which is nearly always so, and far quicker to ask than
// where each foot is drawn.
bool is_on_level_ground(const Actor& actor, Fixed range) {
  const Body& body = actor.self.body;
  const auto is_level_at = [&](int way) {
    const Vec3 at = body.position + Vec3{way * body.size.x, 0, range};
    return actor.terrain.sweep({at, at + Vec3{1, 1, 1}}, Axis::h, -range - 1, false) == -range;
  };
  return is_level_at(-1) && is_level_at(1);
}

}  // namespace

void update_limbs(const Actor& actor, std::int32_t delta) {
  const auto limbs = actor.tables.rows<baked::Limb>(actor.kind.limbs);
  std::optional<bool> is_level;
  // Ground that was level under a fighter that stands still is taken to stay so.
  PoseState& pose = actor.self.state.pose;
  if (pose.level_at == actor.self.body.position && pose.found_level != 0) is_level = true;
  for (std::uint32_t index = 0; index < limbs.range.count; ++index) {
    std::array<std::int16_t, 2>& stored = actor.self.state.pose.limbs[index];
    const baked::Limb& limb = limbs[index];
    const baked::LimbExtension& joints = joints_of(actor, index);
    if (joints.joint != baked::none) {
      turn_limb(actor, limb, joints, delta, stored);
      continue;
    }
    const bool may_rest = joints.sinks != 0 && actor.stance() == Stance::ground;
    if (may_rest && !is_level) {
      is_level = is_on_level_ground(actor, limb.range);
      pose.level_at = actor.self.body.position;
      pose.found_level = is_level == true ? 1 : 0;
    }
    const Vec3 offset = may_rest && is_level == true ? Vec3{} : limb_offset(actor, limb);
    stored = {static_cast<std::int16_t>(in_pixels(offset.x)), static_cast<std::int16_t>(in_pixels(offset.y))};
  }
}

void pose_limbs(const ConstActor& actor, SlotPoses& poses) {
  const auto limbs = actor.tables.rows<baked::Limb>(actor.kind.limbs);
  // The whole figure sinks to its lowest foot, so that the others are drawn up into the body and none comes off it.
  std::int32_t sunk = 0;
  SlotMask feet = 0;
  for (std::uint32_t index = 0; index < limbs.range.count; ++index) {
    const auto [first, other] = actor.fighter.state.pose.limbs[index];
    const baked::LimbExtension& joints = joints_of(actor, index);
    if (first == 0 && other == 0 && joints.sinks == 0) continue;
    if (joints.joint != baked::none) {
      pose_turned_limb(actor, limbs[index], joints, {first, other}, poses);
      continue;
    }
    offset_slots(poses, limbs[index].slots, {first, other});
    if (joints.sinks == 0) continue;
    sunk = std::max<std::int32_t>(sunk, other);
    feet |= limbs[index].slots;
  }
  offset_slots(poses, ~feet, {0, sunk});
}

}  // namespace spritepipe::action::detail

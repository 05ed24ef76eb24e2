// Motion matching. The baker has described each pose of the template's clips by a vector of features: its velocity, its
// facing, the path that follows it and where its pose points are. At intervals the same vector is built for what the
// fighter is about to do, and the pose at the least weighted squared distance is found by a linear search. The fighter
// cuts to that pose only if it beats the one that is playing by the template's `gain`, or it would flicker between two
// near ties.

#include "action/data/art.hpp"
#include "action/mover/gait.hpp"
#include "action/mover/stance.hpp"

namespace spritepipe::action::detail {
namespace {

// Features are in 16ths of a pixel or a degree, as baked::Pose stores them.
constexpr std::int32_t feature_units = 16;

void put_feature(baked::Features& features, std::size_t at, Vec3 world, Facing facing) {
  const Vec3 own = scaled(to_local(world, facing), feature_units, pixel);
  features[at] = own.x;
  features[at + 1] = own.y;
}

// The path is that of a copy of the body, so it stops where the body would.
void put_predicted_path(const Actor& actor, Vec3 wanted, baked::Features& features) {
  constexpr std::int32_t stride = second / 20;  // Coarser than a substep, since the path only has to rank poses.
  const baked::Movement& movement = actor.kind.movement;
  Body ghost = actor.self.body;
  std::int32_t time = 0;
  std::size_t at = baked::path_at;
  for (const baked::Time horizon : actor.kind.matching.horizons) {
    while (time < horizon) {
      const std::int32_t delta = std::min(stride, horizon - time);
      ghost.velocity = approached(ghost.velocity, wanted, movement.acceleration, delta);
      move(actor.terrain, ghost, Microseconds{delta}, movement.gravity);
      time += delta;
    }
    put_feature(features, at, ghost.position - actor.self.body.position, actor.facing());
    at += 2;
  }
}

baked::Features wanted_features(const Actor& actor, Vec3 wanted) {
  baked::Features features{};
  put_feature(features, baked::velocity_at, actor.self.body.velocity, actor.facing());
  const Vec3 heading = to_local(wanted, actor.facing());
  features[baked::facing_at] = scaled(angle_of(heading.x, heading.y), 360 * feature_units, full_turn);
  put_predicted_path(actor, wanted, features);
  std::size_t at = baked::points_at;
  for (const Point point : pose_points(actor, actor.self.character, base_channel)) {
    features[at++] = point.x * feature_units;
    features[at++] = point.y * feature_units;
  }
  return features;
}

// The index of a feature's weight.
std::size_t group_of_feature(std::size_t feature) {
  if (feature < baked::facing_at) return 0;
  if (feature < baked::path_at) return 1;
  return feature < baked::points_at ? 2 : 3;
}

std::int64_t cost_of(const baked::Matching& matching, const baked::Features& wanted, const baked::Features& offered) {
  constexpr std::int64_t largest_error = 1 << 20;  // Squared, weighted and summed, it still fits 64 bits.
  std::int64_t cost = 0;
  for (std::size_t at = 0; at < wanted.size(); ++at) {
    std::int64_t error = std::min(std::abs(std::int64_t{wanted[at]} - offered[at]), largest_error);
    if (at == baked::facing_at) error = std::min<std::int64_t>(error, std::abs(360 * feature_units - error));
    cost += matching.weights[group_of_feature(at)] * error * error;
  }
  return cost;
}

Fixed speed_of_pose(const baked::Pose& pose) {
  const Vec3 velocity{pose.features[baked::velocity_at], pose.features[baked::velocity_at + 1], 0};
  return scaled(length(velocity), pixel, feature_units);
}

// Whether the pose stands on the spot, and the fighter is too fast to show that.
bool would_glide(const ConstActor& actor, const baked::Pose& pose) {
  const Fixed most = actor.extension().idle_speed;
  return most > 0 && pose.loops != 0 && speed_of_pose(pose) == 0 &&
         length(horizontal(actor.fighter.body.velocity)) > most;
}

// Null if the base channel shows none of the poses.
const baked::Pose* shown_pose(const ConstActor& actor) {
  const Channel& base = actor.fighter.character.channels[base_channel];
  const baked::Pose* shown = nullptr;
  for (const baked::Pose& pose : actor.tables.rows<baked::Pose>(actor.kind.matching.poses)) {
    if (actor.animation(pose.animation) == base.animation && pose.time <= base.playhead.time.count()) shown = &pose;
  }
  return base.playhead.ended ? nullptr : shown;
}

// `present` is the pose to beat, if there is one. Returns the pose that shows afterwards.
const baked::Pose* switch_to_best_pose(const Actor& actor, Vec3 wanted, const baked::Pose* present) {
  const baked::Matching& matching = actor.kind.matching;
  const AnimationId shown = actor.self.character.channels[base_channel].animation;
  const baked::Features features = wanted_features(actor, wanted);
  const baked::Pose* best = nullptr;
  std::int64_t least = 0;
  for (const baked::Pose& pose : actor.tables.rows<baked::Pose>(matching.poses)) {
    if (pose.last != 0 || actor.animation(pose.animation) == shown || would_glide(actor, pose)) continue;
    const std::int64_t cost = cost_of(matching, features, pose.features);
    if (best != nullptr && cost >= least) continue;
    best = &pose;
    least = cost;
  }
  if (best == nullptr) return present;
  if (present != nullptr) {
    const std::int64_t cost = cost_of(matching, features, present->features);
    if (least >= cost - cost / unit * matching.gain) return present;
  }
  play(actor.pack(), actor.self.character, actor.animation(best->animation),
       {best->loops != 0 ? Loop::forever : Loop::once, normal_speed, true});
  seek(actor.pack(), actor.self.character, Microseconds{best->time});
  return best;
}

}  // namespace

void show_best_match(const Actor& actor, std::int32_t delta, Vec3 wanted) {
  MoverState& mover = actor.self.state.mover;
  Playhead& playhead = actor.self.character.channels[base_channel].playhead;
  mover.gait = nearest_gait(actor);
  const baked::Pose* pose = shown_pose(actor);
  const bool glides = pose != nullptr && would_glide(actor, *pose);
  const bool due = mover.until_match <= 0 || playhead.ended || glides;
  mover.until_match = (due ? actor.kind.matching.interval : mover.until_match) - delta;
  if (due) pose = switch_to_best_pose(actor, wanted, glides ? nullptr : pose);
  if (pose != nullptr && pose->loops != 0) playhead.speed = step_rate(actor, speed_of_pose(*pose));
}

}  // namespace spritepipe::action::detail

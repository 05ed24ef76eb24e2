#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "bake/templates/sections.hpp"
#include "base/lists.hpp"

namespace spritepipe::bake::templates {
namespace {

using Points = std::vector<baked::Number>;

Points pose_points(const Context& context) {
  const Cascade slices = context.source.object("slices");
  slices.allow({"root", "hurt", "hand", "pose"});
  Points points;
  for (const Field& name : slices.list("pose")) points.push_back({context.art.slice(name)});
  if (points.size() > baked::max_points)
    slices.at("pose").fail(fmt::format("a pose has at most {} points", baked::max_points));
  if (slices.find("pose")) return points;
  for (const char* usual : {"head", "hand", "foot_front", "foot_back"}) {
    if (const baked::Index slice = context.art.slice({}, {}, usual); slice != baked::none) points.push_back({slice});
  }
  return points;
}

baked::LimbExtension bake_joints(const Context& context, const Cascade& source) {
  const auto slots_at = [&](std::string_view key) { return source.find(key) ? context.art.slots(source.at(key)) : 0; };
  const auto slice_at = [&](std::string_view key) {
    return source.find(key) ? context.art.slice(source.at(key)) : baked::none;
  };
  for (const auto& [key, needed] :
       {std::pair{"elbow", "joint"}, {"elbow", "lower"}, {"lower", "elbow"}, {"carries", "joint"}}) {
    if (source.find(key) && !source.find(needed)) source.at(key).fail(fmt::format("this needs \"{}\" too", needed));
  }
  if (source.find("joint") && source.flag("sinks", false) != 0)
    source.at("sinks").fail("only a limb with no \"joint\" can sink the figure");
  return {slots_at("lower"), slots_at("carries"), slice_at("joint"), slice_at("elbow"), source.flag("sinks", false)};
}

baked::Range bake_limbs(const Context& context) {
  const Cascade all = context.source.object("limbs");
  std::vector<baked::Limb> limbs;
  for (const std::string& name : all.keys()) {
    const Cascade source = all.object(name);
    source.allow({"slots", "point", "follows", "range", "takes_rungs", "joint", "elbow", "lower", "carries", "sinks"});
    if (limbs.size() == baked::max_limbs)
      source.top().fail(fmt::format("a template has at most {} limbs", baked::max_limbs));
    context.tables.extend(context.tables.all<baked::Limb>().size() + limbs.size(), bake_joints(context, source));
    limbs.push_back({context.art.slots(source.at("slots")), context.art.slice(source.at("point")),
                     source.choice("follows", baked::Follows::ground, {"ground", "target"}),
                     source.length("range", source.find("joint") ? 1000 : 4), source.flag("takes_rungs", false)});
  }
  return context.tables.add_all(limbs);
}

void add_look(const Context& context, baked::Template& result) {
  const Cascade source = context.source.object("look_at");
  if (source.empty()) return;
  source.allow({"slots", "point", "clip", "from", "to", "hysteresis", "eye_to_eye"});
  result.slots = context.art.slots(source.at("slots"));
  result.look = {.point = context.art.slice(source.at("point")),
                 .first = source.angle("from", -45, -180),
                 .last = source.angle("to", 45, -180),
                 .hysteresis = source.angle("hysteresis", 5)};
  if (result.look.first > result.look.last) source.top().fail("\"from\" is more than \"to\"");
  if (const std::optional<Field> name = source.find("clip")) {
    const Clip clip = context.art.clip(*name);
    const auto frames = mapped(clip.steps, [](const Clip::Step& step) { return baked::Number{step.start}; });
    result.look.animation = clip.animation;
    result.look.frames = context.tables.add_all(frames);
  }
}

baked::PieceExtension bake_limits(const Cascade& piece, bool is_rigid) {
  const std::optional<Field> limits = piece.find("limits");
  if (limits && !is_rigid)
    limits->fail("only the pieces of a rigid ragdoll have limits", "give the ragdoll \"rigid\": true");
  if (limits && !piece.find("pinned_to")) limits->fail("only a pinned piece has limits");
  if (!is_rigid || !piece.find("pinned_to")) return {};
  if (!limits) return {-full_turn / 8, full_turn / 8};
  const std::vector<Field> ends = limits->exactly(2);
  const auto angle_in = [](const Field& degrees) {
    return static_cast<baked::Angle>(std::lround(degrees.number(-180, 180) * full_turn / 360));
  };
  if (angle_in(ends[0]) > angle_in(ends[1])) limits->fail("the first number must not be more than the second");
  return {angle_in(ends[0]), angle_in(ends[1])};
}

baked::Ragdoll bake_ragdoll(const Context& context) {
  const Cascade source = context.source.object("ragdoll");
  if (source.empty()) return {};
  source.allow({"pieces", "impulse", "bounce", "rigid"});
  const Cascade all = source.object("pieces");
  const std::vector<std::string> names = all.keys();
  if (names.empty() || names.size() > baked::max_pieces) {
    source.at("pieces").fail(fmt::format("a ragdoll has 1 to {} pieces", baked::max_pieces));
  }
  std::vector<baked::Piece> pieces;
  for (const std::string& name : names) {
    const Cascade piece = all.object(name);
    piece.allow({"slots", "point", "pinned_to", "radius", "limits"});
    context.tables.extend(context.tables.all<baked::Piece>().size() + pieces.size(),
                          bake_limits(piece, source.flag("rigid", false) != 0));
    const std::optional<Field> pin = piece.find("pinned_to");
    const baked::Index parent = pin ? static_cast<baked::Index>(pin->among(names, "piece")) : baked::none;
    if (pin && parent >= static_cast<baked::Index>(pieces.size()))
      pin->fail("a piece must come after the one that it is pinned to");
    pieces.push_back({context.art.slots(piece.at("slots")), context.art.slice(piece.at("point")), parent,
                      piece.length("radius", 2, 0.5)});
  }
  return {context.tables.add_all(pieces), source.length("impulse", 90), source.factor("bounce", 0.3)};
}

// How a clip that is drawn on the spot is meant to travel: its speed changes evenly to its end, and then stays.
struct Travel {
  double first_speed = 0;
  double last_speed = 0;
  double degrees = 0;
  double length = 0;  // In seconds.

  [[nodiscard]] double speed_at(double time) const { return first_speed + (last_speed - first_speed) * time / length; }
  [[nodiscard]] double distance_by(double time) const {
    const double within = std::min(time, length);
    return (first_speed + speed_at(within)) / 2 * within + last_speed * (time - within);
  }
};

// What motion matching compares for one frame: the velocity, the direction of travel, the path ahead at each horizon,
// and the pose's points, measured from the root.
baked::Features features_of(const Context& context, const Clip& clip, std::size_t step, const Travel& travel,
                            const baked::Matching& matching, const Points& points) {
  baked::Features features{};
  const auto sixteenths = [](double value) {
    return static_cast<std::int32_t>(
        std::lround(std::clamp<double>(value * 16, -baked::word_limit, baked::word_limit)));
  };
  const auto put_along = [&](std::size_t at, double amount) {
    features[at] = sixteenths(amount * std::cos(travel.degrees * std::numbers::pi / 180));
    features[at + 1] = sixteenths(amount * std::sin(travel.degrees * std::numbers::pi / 180));
  };
  const double time = clip.steps[step].start / 1e6;
  put_along(baked::velocity_at, travel.speed_at(time));
  features[baked::facing_at] = sixteenths(travel.degrees);
  for (std::size_t index = 0; index < matching.horizons.size(); ++index) {
    put_along(baked::path_at + 2 * index,
              travel.distance_by(time + matching.horizons[index] / 1e6) - travel.distance_by(time));
  }
  const Point root = context.art.slice_on(clip, step, context.root_slice).value_or(SliceInfo{}).point;
  std::size_t at = baked::points_at;
  for (const baked::Number& slice : points) {
    const Point point = context.art.slice_on(clip, step, slice.value).value_or(SliceInfo{}).point;
    features[at++] = sixteenths(point.x - root.x);
    features[at++] = sixteenths(point.y - root.y);
  }
  return features;
}

baked::Matching bake_matching(const Context& context, const Points& points) {
  const Cascade source = context.source.object("matching");
  if (source.empty()) return {};
  source.allow({"clips", "interval", "gain", "horizons", "weights", "idle_speed"});
  const Cascade weights = source.object("weights");
  weights.allow({"velocity", "facing", "path", "points"});
  const auto weight = [&](const char* key, double usual) { return weights.factor(key, usual, 100) / 256; };
  baked::Matching matching{
      .interval = source.time("interval", 100),
      .gain = source.factor("gain", 0.1),
      .horizons = {200'000, 400'000, 600'000},
      .weights = {weight("velocity", 1), weight("facing", 0.25), weight("path", 2), weight("points", 1)}};
  if (const std::optional<Field> horizons = source.find("horizons")) {
    const std::vector<Field> times = horizons->exactly(3);
    std::ranges::transform(times, matching.horizons.begin(), [](const Field& time) { return time_in(time); });
    if (!std::is_sorted(matching.horizons.begin(), matching.horizons.end())) horizons->fail("the times must rise");
  }

  const Cascade clips = source.object("clips");
  if (clips.keys().empty()) source.top().fail("there are no \"clips\" to choose from");
  std::vector<baked::Pose> poses;
  for (const std::string& name : clips.keys()) {
    const Cascade entry = clips.object(name);
    entry.allow({"speed", "end_speed", "direction"});
    const Clip clip = context.art.clip(clips.key(name));
    const bool loops = !entry.find("end_speed");
    const double speed = entry.length("speed", 0) / double{action::pixel};
    const Travel travel{speed, entry.length("end_speed", speed) / double{action::pixel},
                        entry.angle("direction", 0, -180) * 360.0 / full_turn, clip.length / 1e6};
    for (std::size_t step = 0; step < clip.steps.size(); ++step) {
      const bool is_last = !loops && step > 0 && step + 1 == clip.steps.size();
      poses.push_back({clip.animation, clip.steps[step].start, loops ? 1 : 0, is_last ? 1 : 0,
                       features_of(context, clip, step, travel, matching, points)});
    }
  }
  matching.poses = context.tables.add_all(poses);
  return matching;
}

}  // namespace

void bake_poses(const Context& context, baked::Template& result, baked::TemplateExtension& extension) {
  const Points points = pose_points(context);
  result.points = context.tables.add_all(points);
  result.limbs = bake_limbs(context);
  add_look(context, result);
  result.ragdoll = bake_ragdoll(context);
  result.matching = bake_matching(context, points);
  extension.rigid_ragdoll = context.source.object("ragdoll").flag("rigid", false);
  extension.eye_to_eye = context.source.object("look_at").flag("eye_to_eye", false);
  extension.idle_speed = context.source.object("matching").length("idle_speed", 0);
}

}  // namespace spritepipe::bake::templates

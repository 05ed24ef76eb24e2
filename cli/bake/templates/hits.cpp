#include "bake/templates/sections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace spritepipe::bake::templates {
namespace {

// Players miss a hit that has fewer kinds of feedback, so it gets a warning.
constexpr std::uint32_t fewest_cues = 3;

// The topmost object that names a shape decides.
baked::Shape shape_of(const Cascade& source) {
  constexpr std::array keys{"slice", "box", "sector", "missile"};
  for (const Field& object : source.fields()) {
    std::optional<baked::Shape> shape;
    for (std::size_t index = 0; index < keys.size(); ++index) {
      const std::optional<Field> given = Cascade(object).find(keys[index]);
      if (given && shape)
        given->fail("a hit has one shape", "keep one of \"slice\", \"box\", \"sector\" and \"missile\"");
      if (given) shape = static_cast<baked::Shape>(index);
    }
    if (shape) return *shape;
  }
  return baked::Shape::slice;
}

void shape_by_slice(const Context& context, const Cascade& source, const Clip& clip, const baked::Move& move,
                    baked::Hit& hit) {
  hit.slice = context.art.slice(source, "slice", "hit");
  if (const std::optional<Field> slot = source.find("slot")) hit.slot = context.art.slot(*slot);
  bool drawn = false;
  for (std::size_t step = 0; step < clip.steps.size(); ++step) {
    const baked::Time start = clip.steps[step].start;
    const baked::Time end = clip.start_of(step + 1);
    const std::optional<SliceInfo> box = context.art.slice_on(clip, step, hit.slice);
    if (!box || end <= move.ends[0] || start >= move.ends[1]) continue;
    drawn = true;
    hit.reach = std::max(hit.reach, fixed_of(box->bounds.x + box->bounds.width) - root_advance(context, move, start));
  }
  if (drawn || (hit.slot != baked::none && hit.slice != baked::none)) return;
  source.top().fail(fmt::format("the clip \"{}\" has no hit slice in its active phase", clip.name),
                    "draw one, or give the hit a \"box\" or a \"sector\"");
}

void shape_as_sector(const Cascade& sector, const Clip& clip, const baked::Move& move, baked::Hit& hit) {
  sector.allow({"radius", "half_angle"});
  hit.reach = hit.half_depth = length_in(sector.at("radius"), 1);
  hit.half_angle = sector.angle("half_angle", 45);
  // A sector wider than a half circle reaches behind the fighter.
  hit.nearest = hit.half_angle > full_turn / 4 ? -hit.reach : 0;
  const double radians = hit.half_angle * 2 * std::numbers::pi / full_turn;
  hit.edge = {static_cast<Fixed>(std::lround(hit.reach * std::cos(radians))),
              static_cast<Fixed>(std::lround(hit.reach * std::sin(radians))), 0};
  for (const Clip::Step& step : clip.steps) {
    if (step.start < move.ends[1]) hit.from = std::max(hit.from, step.start);
  }
}

void add_shape(const Context& context, const Cascade& source, const Clip& clip, const baked::Move& move,
               baked::Hit& hit) {
  hit.shape = shape_of(source);
  const bool flies = hit.shape == baked::Shape::missile;
  hit.from = move.ends[0];
  hit.half_depth = source.length("depth", flies ? 4 : 16, 1) / 2;
  hit.low = fixed_of(flies ? 14 : 0);
  hit.high = fixed_of(flies ? 18 : 32);
  if (const std::optional<Field> height = source.find("height")) std::tie(hit.low, hit.high) = span_in(*height);
  switch (hit.shape) {
    case baked::Shape::slice: shape_by_slice(context, source, clip, move, hit); break;
    case baked::Shape::box: std::tie(hit.nearest, hit.reach) = span_in(source.at("box")); break;
    case baked::Shape::sector: shape_as_sector(source.object("sector"), clip, move, hit); break;
    case baked::Shape::missile:
      const Cascade missile = source.object("missile");
      missile.allow({"speed", "life", "kind", "gravity", "lift", "cues"});
      hit.missile_speed = missile.length("speed", 240, 1);
      hit.missile_life = missile.time("life", 2000, 1);
  }
}

}  // namespace

std::pair<Fixed, Fixed> span_in(const Field& field) {
  const std::vector<Field> ends = field.exactly(2);
  const std::pair span{length_in(ends[0], -most_pixels), length_in(ends[1], -most_pixels)};
  if (span.first >= span.second) field.fail("the first number must be less than the second");
  return span;
}

Fixed root_advance(const Context& context, const baked::Move& move, baked::Time time) {
  Fixed forward = 0;
  for (std::uint32_t index = move.root.first; index < move.root.end(); ++index) {
    const baked::RootKey& key = context.tables.all<baked::RootKey>()[index];
    if (key.time <= time) forward = key.forward;
  }
  return forward;
}

baked::Range bake_cues(const Context& context, const Cascade& source) {
  std::vector<baked::Cue> cues;
  for (const std::string& channel : source.keys()) {
    for (const Field& name : source.list(channel))
      cues.push_back({context.tables.text(channel), context.tables.text(name.name().text)});
  }
  return context.tables.add_all(cues);
}

baked::HitExtension bake_hit_extension(const Context& context, const Cascade& source) {
  const Cascade missile = shape_of(source) == baked::Shape::missile ? source.object("missile") : Cascade{};
  const std::optional<Field> kind = missile.find("kind");
  const baked::Range cues = bake_cues(context, missile.object("cues"));
  return {.stops_at_walls = source.flag("stops_at_walls", false),
          .flinches = source.flag("flinches", true),
          .stun = source.time("stun", 0),
          .missile_kind = kind ? context.tables.text(kind->name().text) : 0,
          .missile_gravity = missile.length("gravity", 0),
          .missile_lift = missile.length("lift", 0),
          .landing_cues = cues.count > 0 ? cues : baked::Range{}};
}

baked::Hit bake_hit(const Context& context, const Cascade& source, const Clip& clip, const baked::Move& move) {
  source.allow({"slice",       "slot",        "box",        "sector",     "missile",        "height",    "depth",
                "damage",      "stop",        "stop_scale", "knock_back", "push",           "launch_on", "launch_push",
                "launch_lift", "knocks_down", "swing",      "cues",       "stops_at_walls", "flinches",  "stun"});
  baked::Hit hit;
  add_shape(context, source, clip, move, hit);
  hit.damage = source.count("damage", 10, 0, 1'000'000);
  hit.stop = source.time("stop", 80);
  hit.stop_scale = source.factor("stop_scale", 0);
  hit.knock_back = source.choice("knock_back", baked::KnockBack::slide, {"slide", "advance", "root"});
  hit.push = source.length("push", 4);
  hit.launch_on = source.count("launch_on", hit.knock_back == baked::KnockBack::slide ? 3 : 0, 0, 255);
  hit.launch_push = source.length("launch_push", 40);
  hit.launch_lift = source.length("launch_lift", 160);
  hit.knocks_down = source.flag("knocks_down", false);
  hit.second_swing = source.choice("swing", 0, {"leftward", "rightward", "rising", "falling"}) % 2;
  const Cascade cues = source.object("cues");
  hit.cues = bake_cues(context, cues);
  if (cues.keys().size() < fewest_cues) {
    context.warn(source.top(),
                 fmt::format("this hit has cues on {} channels, so it may go unnoticed", cues.keys().size()),
                 fmt::format("give it at least {} under \"cues\", such as sound, effect and screen", fewest_cues));
  }
  return hit;
}

}  // namespace spritepipe::bake::templates

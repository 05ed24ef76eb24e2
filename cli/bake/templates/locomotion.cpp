#include "bake/templates/locomotion.hpp"

#include <fmt/core.h>

namespace spritepipe::bake::templates {
namespace {

constexpr std::array gait_names{"idle", "walk", "run", "sprint"};
constexpr std::array usual_speeds{0.0, 30.0, 75.0, 150.0};
constexpr std::array<const char*, baked::clip_count> clip_names{"fall",     "land", "hard_land", "climb",   "mount",
                                                                "dismount", "hang", "leap",      "climb_up"};

// A gait's clips come from one layer, so that two sets do not mix. Its speed may come from further down.
baked::Gait bake_gait(const Workbench& bench, const Layers& set, std::size_t index) {
  const std::optional<Field> given = set.find(gait_names[index]);
  if (!given) return {};
  Layers objects;
  std::optional<Field> clips;
  for (const Field& layer : set.fields()) {
    const std::optional<Field> gait = Layers(layer).find(gait_names[index]);
    const bool is_object = gait && gait->is(Json::Type::object);
    if (is_object) objects = objects.over(Layers(*gait));
    if (gait && !clips && (!is_object || gait->find("clip"))) clips = gait;
  }
  objects.allow({"clip", "right", "back", "left", "speed"});
  baked::Gait gait{objects.length("speed", usual_speeds[index], 1)};
  const Field entry = clips.value_or(*given);
  if (!entry.is(Json::Type::object)) {
    gait.animations[0] = bench.art.animation(entry);
    return gait;
  }
  gait.animations = {bench.art.animation(entry.at("clip")), bench.art.animation(entry.find("right")),
                     bench.art.animation(entry.find("back")), bench.art.animation(entry.find("left"))};
  return gait;
}

baked::Index idle_of(const Workbench& bench, const Layers& set) {
  if (set.find("idle")) return bench.art.animation(set.find("idle"));
  const std::optional<Clip> usual = bench.art.usual_clip("idle");
  if (!usual) {
    (set.empty() ? bench.source.top() : set.top())
        .fail("there is no idle clip, and every template needs one",
              "name it under \"sets\": {\"base\": {\"idle\": ...}}");
  }
  return usual->animation;
}

baked::Range bake_replacements(const Workbench& bench, const Layers& source) {
  std::vector<baked::Number> pairs;
  for (const std::string& name : source.keys()) {
    const baked::Index old = bench.action(source.key(name));
    const bool reacts =
        bench.type_of(old) >= baked::Type::reaction && bench.type_of(old) <= baked::Type::four_way_swing;
    pairs.push_back({reacts ? old : bench.deed(source.key(name))});
    pairs.push_back({reacts ? bench.action_of_type(source.at(name), baked::Type::reaction, baked::Type::four_way_swing,
                                                   "a reaction")
                            : bench.deed(source.at(name))});
  }
  return bench.output.add_all(pairs);
}

baked::Set bake_set(const Workbench& bench, const std::string& name) {
  const Layers sets = bench.source.object("sets");
  const Layers source = sets.object(name).over(sets.object("base"));
  std::vector<std::string> keys{"speed", "rooted", "replaces", "wears"};
  keys.insert(keys.end(), gait_names.begin(), gait_names.end());
  keys.insert(keys.end(), clip_names.begin(), clip_names.end());
  source.allow(keys);

  baked::Set set{.name = bench.output.text(name), .rooted = source.flag("rooted", false)};
  set.gaits[0].animations[0] = idle_of(bench, source);
  Fixed slower = 0;
  for (std::size_t index = 1; index < set.gaits.size(); ++index) {
    const baked::Gait gait = set.gaits[index] = bake_gait(bench, source, index);
    if (gait.speed == 0) continue;
    if (gait.speed <= slower) source.at(gait_names[index]).fail("each gait must be faster than the one before it");
    slower = gait.speed;
    // A sprint is for when something raises the speed, unless there is nothing else.
    if (index < 3 || set.speed == 0) set.speed = gait.speed;
  }
  if (source.find("speed") || set.speed == 0) set.speed = source.length("speed", usual_speeds[2]);
  for (std::size_t index = 0; index < clip_names.size(); ++index)
    set.clips[index] = bench.art.animation(source.find(clip_names[index]));
  set.replacements = bake_replacements(bench, source.object("replaces"));
  set.parts = bake_parts(bench, source);
  return set;
}

void add_hanging_hand(const Workbench& bench, const std::vector<baked::Set>& sets, baked::Movement& movement) {
  movement.hand_forward = movement.size.x / 2;
  movement.hand_up = movement.size.h;
  for (const baked::Set& set : sets) {
    if (set.clips[baked::hang] == baked::none) continue;
    const baked::Index slice = bench.art.slice(bench.source.object("slices"), "hand", "hand");
    const std::optional<SliceInfo> hand =
        bench.art.slice_on(bench.art.clip_of_animation(set.clips[baked::hang]), 0, slice);
    if (!hand) return;
    movement.hand_forward = fixed_of(hand->point.x);
    movement.hand_up = fixed_of(-hand->point.y);
    if (movement.hand_forward >= movement.size.x / 2) return;
    return bench.warn(
        bench.source.top(),
        fmt::format("the hanging hand is {} pixels ahead, inside the body, so it cannot reach a hold on a wall",
                    hand->point.x),
        "move the hand slice forwards, or narrow \"movement\": {\"size\": ...}");
  }
}

baked::Movement bake_movement(const Layers& source) {
  source.allow({"size", "step_height", "facings", "acceleration", "air_acceleration", "gravity", "idle_below",
                "gait_hold", "long_fall", "land_stun", "hard_land_stun", "climb_speed", "climb_cycle", "rung_spacing",
                "mount_time", "grab_range", "leap_range", "leap_time", "climb_up_time"});
  const int facings = source.count("facings", 8, 2, 8);
  if (facings != 2 && facings != 4 && facings != 8) source.at("facings").fail("a fighter has 2, 4 or 8 facings");
  return {.size = source.lengths("size", action::pixels(10, 8, 30), 1),
          .step_height = source.length("step_height", 4),
          .facings = facings,
          .acceleration = source.length("acceleration", 0),
          .air_acceleration = source.length("air_acceleration", 600),
          .gravity = source.length("gravity", 1000),
          .idle_below = source.factor("idle_below", 0.1),
          .gait_hold = source.time("gait_hold", 120),
          .long_fall = source.time("long_fall", 600),
          .land_stun = source.time("land_stun", 60),
          .hard_land_stun = source.time("hard_land_stun", 500),
          .climb_speed = source.length("climb_speed", 40),
          .climb_cycle = source.length("climb_cycle", 16, 1),
          .rung_spacing = source.length("rung_spacing", 4),
          .mount_time = source.time("mount_time", 160),
          .grab_range = source.length("grab_range", 6),
          .leap_range = source.length("leap_range", 48),
          .leap_time = source.time("leap_time", 300),
          .climb_up_time = source.time("climb_up_time", 360)};
}

}  // namespace

baked::Range bake_parts(const Workbench& bench, const Layers& source) {
  std::vector<baked::Number> parts;
  for (const Field& name : source.list("wears")) parts.push_back({bench.art.part(name)});
  return bench.output.add_all(parts);
}

void bake_locomotion(const Workbench& bench, baked::Template& kind) {
  if (bench.sets.size() > baked::max_sets) {
    bench.source.at("sets").fail(fmt::format("a template can have {} locomotion sets", baked::max_sets));
  }
  std::vector<baked::Set> sets;
  for (const std::string& name : bench.sets) sets.push_back(bake_set(bench, name));
  kind.sets = bench.output.add_all(sets);
  kind.movement = bake_movement(bench.source.object("movement"));
  add_hanging_hand(bench, sets, kind.movement);
}

}  // namespace spritepipe::bake::templates

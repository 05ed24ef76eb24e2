#include <fmt/format.h>

#include "bake/templates/sections.hpp"
#include "base/lists.hpp"

namespace spritepipe::bake::templates {
namespace {

constexpr std::array gait_names{"idle", "walk", "run", "sprint"};
constexpr std::array usual_speeds{0.0, 30.0, 75.0, 150.0};
constexpr std::array<const char*, baked::clip_count> clip_names{"fall",     "land", "hard_land", "climb",   "mount",
                                                                "dismount", "hang", "leap",      "climb_up"};

// A gait's clips come from one object of the cascade, so that two sets do not mix. Its speed may come from further
// down.
baked::Gait bake_gait(const Context& context, const Cascade& set, std::size_t index) {
  const std::optional<Field> given = set.find(gait_names[index]);
  if (!given) return {};
  Cascade objects;
  std::optional<Field> clips;
  for (const Field& object : set.fields()) {
    const std::optional<Field> gait = Cascade(object).find(gait_names[index]);
    const bool is_object = gait && gait->is(Json::Type::object);
    if (is_object) objects = objects.over(Cascade(*gait));
    if (gait && !clips && (!is_object || gait->find("clip"))) clips = gait;
  }
  objects.allow({"clip", "right", "back", "left", "speed"});
  baked::Gait gait{objects.length("speed", usual_speeds[index], 1)};
  const Field entry = clips.value_or(*given);
  if (!entry.is(Json::Type::object)) {
    gait.animations[0] = context.art.animation(entry);
    return gait;
  }
  gait.animations = {context.art.animation(entry.at("clip")), context.art.animation(entry.find("right")),
                     context.art.animation(entry.find("back")), context.art.animation(entry.find("left"))};
  return gait;
}

baked::Index idle_of(const Context& context, const Cascade& set) {
  if (set.find("idle")) return context.art.animation(set.find("idle"));
  const std::optional<Clip> usual = context.art.usual_clip("idle");
  if (!usual) {
    const Field& where = set.empty() ? context.source.top() : set.top();
    where.fail("there is no idle clip, and every template needs one",
               "name it under \"sets\": {\"base\": {\"idle\": ...}}");
  }
  return usual->animation;
}

baked::Range bake_replacements(const Context& context, const Cascade& source) {
  std::vector<baked::Number> pairs;
  for (const std::string& name : source.keys()) {
    const baked::Index old = context.action(source.key(name));
    const bool reacts = is_reaction(context.type_of(old));
    pairs.push_back({reacts ? old : context.startable(source.key(name))});
    pairs.push_back({reacts ? context.reaction(source.at(name)) : context.startable(source.at(name))});
  }
  return context.tables.add_all(pairs);
}

baked::Set bake_set(const Context& context, const std::string& name) {
  const Cascade sets = context.source.object("sets");
  const Cascade source = sets.object(name).over(sets.object("base"));
  std::vector<std::string> keys{"speed", "rooted", "replaces", "wears", "shimmy"};
  append(keys, gait_names);
  append(keys, clip_names);
  source.allow(keys);

  baked::Set set{.name = context.tables.text(name), .rooted = source.flag("rooted", false)};
  set.gaits[0].animations[0] = idle_of(context, source);
  Fixed slower = 0;
  for (std::size_t index = 1; index < set.gaits.size(); ++index) {
    const baked::Gait gait = bake_gait(context, source, index);
    set.gaits[index] = gait;
    if (gait.speed == 0) continue;
    if (gait.speed <= slower) source.at(gait_names[index]).fail("each gait must be faster than the one before it");
    slower = gait.speed;
    // A sprint is for when something raises the speed, unless there is nothing else.
    if (index < 3 || set.speed == 0) set.speed = gait.speed;
  }
  if (source.find("speed") || set.speed == 0) set.speed = source.length("speed", usual_speeds[2]);
  for (std::size_t index = 0; index < clip_names.size(); ++index)
    set.clips[index] = context.art.animation(source.find(clip_names[index]));
  set.replacements = bake_replacements(context, source.object("replaces"));
  set.parts = bake_parts(context, source);
  const std::size_t row =
      context.tables.all<baked::Set>().size() + (std::ranges::find(context.sets, name) - context.sets.begin());
  context.tables.extend(row, baked::SetExtension{context.art.animation(source.find("shimmy"))});
  return set;
}

void add_hanging_hand(const Context& context, const std::vector<baked::Set>& sets, baked::Movement& movement) {
  movement.hand_forward = movement.size.x / 2;
  movement.hand_up = movement.size.h;
  for (const baked::Set& set : sets) {
    if (set.clips[baked::hang] == baked::none) continue;
    const baked::Index slice = context.art.slice(context.source.object("slices"), "hand", "hand");
    const std::optional<SliceInfo> hand =
        context.art.slice_on(context.art.clip_of_animation(set.clips[baked::hang]), 0, slice);
    if (!hand) return;
    movement.hand_forward = fixed_of(hand->point.x);
    movement.hand_up = fixed_of(-hand->point.y);
    if (movement.hand_forward >= movement.size.x / 2) return;
    return context.warn(
        context.source.top(),
        fmt::format("the hanging hand is {} pixels ahead, inside the body, so it cannot reach a hold on a wall",
                    hand->point.x),
        "move the hand slice forwards, or narrow \"movement\": {\"size\": ...}");
  }
}

baked::Movement bake_movement(const Cascade& source) {
  source.allow({"size",           "step_height",        "facings",         "acceleration",  "air_acceleration",
                "gravity",        "idle_below",         "gait_hold",       "long_fall",     "land_stun",
                "hard_land_stun", "climb_speed",        "climb_cycle",     "rung_spacing",  "mount_time",
                "grab_range",     "leap_range",         "leap_time",       "climb_up_time", "bodies",
                "allies",         "steps_follow_speed", "runs_on_landing", "drops_through", "skids",
                "coyote_time",    "shimmy_speed"});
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

void extend_movement(const Cascade& source, baked::TemplateExtension& extension) {
  extension.bodies = source.choice("bodies", baked::Contact::pass, {"pass", "push", "block"});
  extension.allies = source.choice("allies", extension.bodies, {"pass", "push", "block"});
  extension.steps_follow_speed = source.flag("steps_follow_speed", false);
  extension.runs_on_landing = source.flag("runs_on_landing", false);
  extension.drops_through = source.flag("drops_through", false);
  extension.skids = source.flag("skids", false);
  extension.coyote_time = source.time("coyote_time", 0);
  extension.shimmy_speed = source.length("shimmy_speed", 0);
}

}  // namespace

baked::Range bake_parts(const Context& context, const Cascade& source) {
  const auto part = [&](const Field& name) { return baked::Number{context.art.part(name)}; };
  return context.tables.add_all(mapped(source.list("wears"), part));
}

void bake_locomotion(const Context& context, baked::Template& result, baked::TemplateExtension& extension) {
  if (context.sets.size() > baked::max_sets) {
    context.source.at("sets").fail(fmt::format("a template can have {} locomotion sets", baked::max_sets));
  }
  const auto sets = mapped(context.sets, [&](const std::string& name) { return bake_set(context, name); });
  result.sets = context.tables.add_all(sets);
  result.movement = bake_movement(context.source.object("movement"));
  extend_movement(context.source.object("movement"), extension);
  add_hanging_hand(context, sets, result.movement);
}

}  // namespace spritepipe::bake::templates

#include <fmt/format.h>

#include <algorithm>

#include "bake/templates/sections.hpp"
#include "base/lists.hpp"

namespace spritepipe::bake::templates {
namespace {

using baked::Type;
using Sources = std::vector<MoveSource>;

bool has_many_clips(Type type) {
  return type == Type::combo || type == Type::loop || type == Type::four_way || type == Type::four_way_swing ||
         type == Type::directional || type == Type::knock_down;
}

std::vector<std::string> action_keys(Type type) {
  std::vector<std::string> keys = move_keys();
  if (has_many_clips(type)) keys.front() = "clips";
  const auto add = [&](std::initializer_list<const char*> more) { append(keys, more); };
  add({"type", "windows", "priority", "mobility", "armored", "invulnerable", "passes"});
  if (is_inflicted(type)) return keys;
  add({"on_ground", "in_air", "turns", "steer", "guard", "counter", "opening", "sprinting", "leaves", "speed_inputs",
       "bridges", "nearest_pose_from", "holds"});
  if (type == Type::locomotion) add({"set"});
  if (type == Type::jump) add({"carries", "landing", "bump", "cut"});
  if (type == Type::execution) add({"victim_clip", "range", "distance", "slide", "otherwise"});
  return keys;
}

Sources named_clips(const Cascade& action, const std::vector<std::string>& names, bool one_phase_each) {
  const Cascade clips = action.object("clips");
  clips.allow(names);
  Sources sources;
  for (const std::string& name : names) {
    sources.push_back(move_source(clips.at(name), action));
    if (one_phase_each) sources.back().whole_phase = sources.size() - 1;
  }
  return sources;
}

// A side without a clip borrows that of its twin in the other view, or else the front's.
Sources sided_clips(const Cascade& action, bool two_swings) {
  const std::vector<std::string> sides{"front", "back", "left", "right", "above", "below"};
  constexpr std::array<std::size_t, baked::side_count> twins{0, 0, 4, 5, 2, 3};
  const Cascade clips = action.object("clips");
  clips.allow(sides);
  Sources sources;
  // Left and above stand in for each other, as do right and below.
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const Field stand_in = clips.find(sides[twins[side]]).value_or(clips.at("front"));
    const Field entry = clips.find(sides[side]).value_or(stand_in);
    for (const Field& swing : two_swings ? entry.exactly(2) : std::vector{entry})
      sources.push_back(move_source(swing, action));
  }
  return sources;
}

// A direction without a clip borrows the next one towards the front.
Sources directed_clips(const Cascade& action) {
  const std::vector<std::string> ways{"forward", "forward_right", "right", "back_right",
                                      "back",    "back_left",     "left",  "forward_left"};
  const Cascade clips = action.object("clips");
  clips.allow(ways);
  Sources sources;
  for (std::size_t way = 0; way < ways.size(); ++way) {
    std::size_t drawn = way;
    while (drawn != 0 && !clips.find(ways[drawn])) drawn = (way <= 4 ? drawn - 1 : drawn + 1) % ways.size();
    sources.push_back(move_source(clips.at(ways[drawn]), action));
    sources.back().follows_stick = true;
  }
  return sources;
}

Sources clips_of(const Cascade& action, Type type) {
  if (has_many_clips(type)) static_cast<void>(action.at("clips"));
  switch (type) {
    case Type::loop: return named_clips(action, {"enter", "repeat", "exit"}, true);
    case Type::knock_down: return named_clips(action, {"fall", "get_up"}, false);
    case Type::four_way:
    case Type::four_way_swing: return sided_clips(action, type == Type::four_way_swing);
    case Type::directional: return directed_clips(action);
    case Type::combo: {
      Sources sources = mapped(action.at("clips").items(), [&](const Field& one) { return move_source(one, action); });
      if (sources.empty() || sources.size() > baked::max_moves) {
        action.at("clips").fail(fmt::format("a combo has 1 to {} clips", baked::max_moves));
      }
      return sources;
    }
    default: break;
  }
  if (type <= Type::locomotion && !action.find("clip")) return {};
  if (type == Type::masked) static_cast<void>(action.at("slots"));
  Sources sources{{action.at("clip"), action}};
  if (const std::optional<Field> bump = action.find("bump")) sources.push_back(move_source(*bump, {}));
  return sources;
}

// The victim's middle stays within the next hit's reach, with this much to spare for how it staggers.
void keep_combo_connected(const Context& context, const std::vector<baked::Move>& moves) {
  constexpr Fixed spare = 2 * action::pixel;
  std::vector<baked::Hit>& hits = context.tables.all<baked::Hit>();
  for (std::size_t step = 0; step + 1 < moves.size(); ++step) {
    const baked::Move& next = moves[step + 1];
    if (moves[step].hit == baked::none || next.hit == baked::none || hits[next.hit].reach == 0) continue;
    const Fixed reach = hits[next.hit].reach + root_advance(context, next, next.ends[0]) + next.travel;
    hits[moves[step].hit].next_reach = std::clamp(reach - spare, 1, baked::word_limit);
  }
}

std::int32_t phase_bits(const Cascade& source, std::string_view key) {
  const std::optional<Field> given = source.find(key);
  if (given && given->is(Json::Type::boolean)) return given->boolean() ? 0b111 : 0;
  std::int32_t bits = 0;
  for (const Field& phase : source.list(key)) bits |= 1 << phase.choice({"wind_up", "active", "recovery"});
  return bits;
}

void add_input_rules(const Context& context, const Cascade& source, baked::Index self, baked::Action& action) {
  using baked::Window;
  if (is_inflicted(action.type)) action.windows.fill(Window::ignore);
  if (action.type == Type::jump) action.windows[1] = Window::act;
  if (const std::optional<Field> windows = source.find("windows")) {
    const std::vector<Field> phases = windows->exactly(3);
    for (std::size_t phase = 0; phase < 3; ++phase)
      action.windows[phase] = phases[phase].as<Window>({"ignore", "buffer", "act"});
  }
  std::vector<baked::Number> priority;
  for (const Field& name : source.list("priority")) priority.push_back({context.action(name)});
  if (!source.find("priority")) priority.push_back({self});
  action.priority = context.tables.add_all(priority);

  const Cascade speeds = source.object("speed_inputs");
  std::vector<baked::SpeedInput> inputs;
  for (const std::string& name : speeds.keys())
    inputs.push_back({context.input(speeds.key(name)), rates_in(speeds.at(name))});
  action.speed_inputs = context.tables.add_all(inputs);
}

baked::Range bake_transitions(const Context& context, const Cascade& source) {
  std::vector<baked::Transition> transitions;
  const Cascade bridges = source.object("bridges");
  for (const std::string& from : bridges.keys()) {
    baked::Move bridge = bake_move(context, move_source(bridges.at(from), {}));
    bridge.ends.fill(bridge.ends[2]);
    transitions.push_back({context.action(bridges.key(from)), context.tables.add(bridge)});
  }
  for (const Field& from : source.list("nearest_pose_from")) transitions.push_back({context.action(from)});
  return context.tables.add_all(transitions);
}

void add_execution(const Context& context, const Cascade& source, baked::Action& action) {
  action.victim_animation = context.art.animation(source.at("victim_clip"));
  action.otherwise = context.startable(source.find("otherwise"));
  action.range = source.length("range", 32);
  action.distance = source.length("distance", 20);
  action.slide = source.time("slide", 150);
}

// For actions that start with no victim in hand.
baked::Index follow_up(const Context& context, const Cascade& source, std::string_view key) {
  const std::optional<Field> name = source.find(key);
  const baked::Index index = context.startable(name);
  if (name && context.type_of(index) == Type::execution) name->fail("only an input can start an execution");
  return index;
}

baked::Action bake_action(const Context& context, const std::string& name, baked::Index self) {
  const Cascade source = context.source.object("actions").object(name);
  const Type type = context.type_of(self);
  source.allow(action_keys(type));
  auto moves = mapped(clips_of(source, type), [&](const MoveSource& move) { return bake_move(context, move); });
  if (type == Type::combo) keep_combo_connected(context, moves);
  if (type == Type::jump && !source.find("lift")) moves.front().lift = fixed_of(300);

  const bool masked = std::ranges::all_of(moves, [](const baked::Move& move) { return move.slots != all_slots; });
  baked::Action action{.name = context.tables.text(name), .type = type, .moves = context.tables.add_all(moves)};
  add_input_rules(context, source, self, action);
  action.transitions = bake_transitions(context, source);
  action.on_ground = source.flag("on_ground", true);
  action.in_air = source.flag("in_air", false);
  action.turns = source.flag("turns", false);
  action.steer = source.angle("steer", is_inflicted(type) || type == Type::execution ? 0 : 180);
  action.mobility = source.factor("mobility", masked || type == Type::jump ? 1 : 0, 16);
  action.armored = phase_bits(source, "armored");
  action.invulnerable = phase_bits(source, "invulnerable");
  action.guard = source.factor("guard", 0);
  action.opening = source.factor("opening", 1, 16);
  action.counter = follow_up(context, source, "counter");
  action.sprinting = follow_up(context, source, "sprinting");
  action.landing = follow_up(context, source, "landing");
  action.leaves = context.state(source.find("leaves"));
  action.carries = source.flag("carries", false);
  if (type == Type::locomotion) action.set = context.set(source.at("set"));
  if (type == Type::execution) add_execution(context, source, action);
  context.tables.extend(
      self, baked::ActionExtension{phase_bits(source, "passes"), phase_bits(source, "holds"), source.factor("cut", 1)});
  return action;
}

}  // namespace

void bake_actions(const Context& context) {
  baked::Index index = context.first_action;
  for (const std::string& name : context.actions) context.tables.add(bake_action(context, name, index++));
}

}  // namespace spritepipe::bake::templates

#include "tools/simulate/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bake/templates/cascade.hpp"
#include "build/misplaced_keys.hpp"
#include "model/project_names.hpp"
#include "packs/pack_names.hpp"
#include "packs/template_names.hpp"

namespace spritepipe::tools::simulate {
namespace {

using bake::templates::Cascade;

constexpr double furthest = 100'000;       // In pixels.
constexpr double longest_run = 3'600'000;  // An hour, in milliseconds.

Microseconds time_in(const Field& field, double least, double most) {
  return Microseconds{std::llround(field.number(least, most) * 1000)};
}

action::Vec3 position_in(const Field& field) {
  const std::vector<Field> axes = field.exactly(3);
  return {bake::templates::length_in(axes[0], -furthest), bake::templates::length_in(axes[1], -furthest),
          bake::templates::length_in(axes[2], -furthest)};
}

Facing facing_in(const Field& object) {
  const std::optional<Field> name = object.find("facing");
  return name ? static_cast<Facing>(name->among(model::facing_words(), "facing")) : Facing::right;
}

action::Stats stats_in(const Cascade& given, const action::Stats& usual) {
  given.allow({"damage", "speed", "attack_rate", "full_health"});
  return {given.count("damage", usual.damage, 0, 100'000), given.count("speed", usual.speed, 0, 1600),
          given.count("attack_rate", usual.attack_rate, 7, 1600),
          given.count("full_health", usual.full_health, 1, 10'000'000)};
}

Level read_level(const Field& root) {
  Level level{.view = Cascade(root).choice("view", action::View::side, {"side", "top_down"}),
              .tile = Cascade(root).count("tile", 16, 1, 1024)};
  for (const Field& row : root.one_or_many("map")) level.rows.push_back(row.text());
  for (const Field& block : root.one_or_many("blocks")) {
    block.allow({"low", "high"});
    const action::Box box{position_in(block.at("low")), position_in(block.at("high"))};
    if (box.low.x >= box.high.x || box.low.y >= box.high.y || box.low.h >= box.high.h) {
      block.fail("\"high\" must be more than \"low\" along every axis");
    }
    level.blocks.push_back(box);
  }
  for (const Field& ladder : root.one_or_many("ladders")) {
    ladder.allow({"foot", "top"});
    level.ladders.push_back({position_in(ladder.at("foot")), position_in(ladder.at("top"))});
  }
  for (const Field& hold : root.one_or_many("holds")) {
    hold.allow({"at", "to", "facing"});
    const action::Vec3 from = position_in(hold.at("at"));
    level.add_ledge({from, facing_in(hold)}, hold.find("to") ? position_in(hold.at("to")) : from);
  }
  return level;
}

class ScenarioReader {
 public:
  ScenarioReader(const action::Templates& templates, Scenario& scenario) : templates_(templates), scenario_(scenario) {}

  void add_fighter(const Field& entry, const action::TileMap& terrain) {
    entry.allow({"template", "at", "tile", "facing", "team", "health", "states", "stats", "clips", "ai"});
    action::Spawn spawn{.id = static_cast<std::uint32_t>(scenario_.fighters.size()),
                        .team = static_cast<std::uint32_t>(Cascade(entry).count("team", 0, 0, 1'000'000)),
                        .facing = facing_in(entry)};
    if (const std::optional<Field> at = entry.find("at")) spawn.position = position_in(*at);
    if (const std::optional<Field> tile = entry.find("tile")) {
      if (entry.find("at")) tile->fail("give \"at\" or \"tile\", not both");
      if (scenario_.level.rows.empty()) tile->fail("there is no \"map\" to count tiles in");
      const std::vector<Field> cell = tile->exactly(2);
      spawn.position = terrain.place(cell[0].integer(0, 100'000),
                                     cell[1].integer(0, static_cast<int>(scenario_.level.rows.size()) - 1));
    }
    const Field name = entry.at("template");
    const auto index = static_cast<std::uint32_t>(name.among(packs::template_names(templates_), "template"));
    Result<action::Fighter> fighter = make_fighter(templates_, name.text(), spawn);
    if (!fighter) name.fail(fighter.error().message());
    fighter->stats = stats_in(Cascade(entry).object("stats"), fighter->stats);
    fighter->health = Cascade(entry).count("health", fighter->stats.full_health, 0, 10'000'000);
    replace_clips(Cascade(entry).object("clips"), *fighter);
    const bool thinks = Cascade(entry).flag("ai", false) != 0;
    if (thinks && !packs::has_ai(templates_, index))
      entry.at("ai").fail(fmt::format("the template \"{}\" has no \"ai\"", name.text()));
    scenario_.thinks.push_back(thinks);
    for (const Field& state : entry.one_or_many("states")) {
      static_cast<void>(state.among(packs::state_names(templates_, index), "state"));
      set_state(templates_, *fighter, state.text(), true);
    }
    scenario_.names.push_back(entry.key());
    scenario_.fighters.push_back(*fighter);
  }

  void add_line(const Field& line) {
    line.allow(
        {"time", "fighter", "press", "hold", "release", "move", "look", "lock", "reach", "blow", "scene", "remove"});
    const std::optional<Field> who = line.find("fighter");
    ScriptLine parsed{.time = time_in(line.at("time"), 0, longest_run),
                      .fighter = who ? who->among(scenario_.names, "fighter") : 0,
                      .press = inputs_in(line, "press"),
                      .hold = inputs_in(line, "hold"),
                      .release = inputs_in(line, "release"),
                      .attention = attention_in(line),
                      .removes = Cascade(line).flag("remove", false) != 0};
    if (parsed.time >= scenario_.length)
      line.at("time").fail("this is not before the scenario's end", "raise its \"length\"");
    if (const std::optional<Field> move = line.find("move")) {
      const std::vector<Field> axes = move->exactly(2);
      parsed.move =
          action::stick(static_cast<float>(axes[0].number(-1, 1)), static_cast<float>(axes[1].number(-1, 1)), 0);
    }
    if (const std::optional<Field> blow = line.find("blow")) {
      blow->allow({"from", "damage", "push", "knocks_down", "flinches"});
      const Cascade values(*blow);
      parsed.blow = {static_cast<std::uint32_t>(parsed.fighter), position_in(blow->at("from")),
                     values.count("damage", 10, 0, 1'000'000),   values.length("push", 4),
                     values.flag("knocks_down", false) != 0,     values.flag("flinches", true) != 0};
    }
    if (const std::optional<Field> scene = line.find("scene"))
      parsed.scene = mark_in(*scene, scenario_.fighters[parsed.fighter]);
    scenario_.script.push_back(parsed);
  }

 private:
  [[nodiscard]] AnimationId clip_in(const Field& name) const {
    return {static_cast<std::uint32_t>(name.among(packs::names_in(templates_.pack(), Kind::animation), "clip"))};
  }

  void replace_clips(const Cascade& clips, action::Fighter& fighter) const {
    for (const std::string& name : clips.keys()) {
      const Status status = replace_clip(templates_, fighter, clip_in(clips.key(name)), clip_in(clips.at(name)));
      if (status == Status::wrong_body) clips.at(name).fail("this fighter's body lacks one of these clips");
      if (status != Status::ok) clips.at(name).fail("a fighter has room for 8 replaced clips");
    }
  }

  [[nodiscard]] action::Inputs inputs_in(const Field& line, std::string_view key) const {
    action::Inputs inputs = 0;
    for (const Field& name : line.one_or_many(key)) {
      inputs |= action::Inputs{1} << name.among(packs::input_names(templates_), "input");
    }
    return inputs;
  }

  [[nodiscard]] std::optional<Attention> attention_in(const Field& line) const {
    using action::Focus;
    std::optional<Attention> attention;
    for (const auto& [key, focus] : {std::pair{"look", Focus::look}, {"lock", Focus::lock}, {"reach", Focus::reach}}) {
      const std::optional<Field> target = line.find(key);
      if (!target) continue;
      if (attention) target->fail("give one of \"look\", \"lock\" and \"reach\"");
      attention = {target->is(Json::Type::null) ? Focus::none : focus};
      if (target->is(Json::Type::string)) {
        attention->fighter = target->among(scenario_.names, "fighter");
      } else if (!target->is(Json::Type::null)) {
        attention->position = position_in(*target);
      }
    }
    return attention;
  }

  [[nodiscard]] action::Mark mark_in(const Field& scene, action::Fighter trial) const {
    scene.allow({"at", "facing", "clip"});
    action::Mark mark{position_in(scene.at("at")), facing_in(scene)};
    if (const std::optional<Field> clip = scene.find("clip")) {
      mark.animation = clip_in(*clip);
      if (begin_scene(templates_, trial, mark) == Status::wrong_body) clip->fail("this fighter's body lacks that clip");
    }
    return mark;
  }

  const action::Templates& templates_;

  Scenario& scenario_;
};

}  // namespace

action::TileMap Level::terrain() const {
  action::TileMap map(view, tile, std::vector<std::string_view>(rows.begin(), rows.end()));
  for (const action::Box& block : blocks) map.add_block(block);
  for (const action::Ladder& ladder : ladders) map.add_ladder(ladder);
  for (const action::Hold& hold : holds) map.add_hold(hold);
  return map;
}

void Level::add_ledge(const action::Hold& first, action::Vec3 last) {
  constexpr action::Fixed spacing = 4 * action::pixel;  // Within the usual `grab_range`.
  const action::Vec3 way = last - first.point;
  const std::int64_t gaps = (std::max({std::abs(way.x), std::abs(way.y), std::abs(way.h)}) + spacing - 1) / spacing;
  holds.push_back(first);
  for (std::int64_t gap = 1; gap <= gaps; ++gap) {
    const auto share = [&](action::Fixed whole) { return static_cast<action::Fixed>(whole * gap / gaps); };
    holds.push_back({first.point + action::Vec3{share(way.x), share(way.y), share(way.h)}, first.facing});
  }
}

action::Templates templates_in(const Pack& pack, const std::string& file) {
  Result<action::Templates> opened = action::Templates::open(pack);
  if (!opened) throw Failure({.file = file, .cause = opened.error().message()});
  if (opened->count() == 0) {
    throw Failure({.file = file,
                   .cause = "it has no fighter templates",
                   .hint = "name some under \"templates\" in the project file, and build it again"});
  }
  return *std::move(opened);
}

Scenario read_scenario(const Field& root, const action::Templates& templates) try {
  root.allow(
      {"about", "view", "tick", "length", "tile", "map", "blocks", "ladders", "holds", "fighters", "script", "seed"});
  const std::optional<Field> tick = root.find("tick");
  Scenario scenario{.level = read_level(root),
                    .tick = tick ? time_in(*tick, 1, 10'000) : Microseconds{20'000},
                    .length = time_in(root.at("length"), 1, longest_run),
                    .seed = static_cast<std::uint32_t>(Cascade(root).count("seed", 0, 0, 1'000'000'000))};
  ScenarioReader reader(templates, scenario);
  const action::TileMap terrain = scenario.level.terrain();
  for (const Field& entry : root.at("fighters").members()) reader.add_fighter(entry, terrain);
  if (scenario.fighters.empty()) root.at("fighters").fail("a scenario needs a fighter");
  for (const Field& line : root.one_or_many("script")) reader.add_line(line);
  std::stable_sort(scenario.script.begin(), scenario.script.end(),
                   [](const ScriptLine& a, const ScriptLine& b) { return a.time < b.time; });
  return scenario;
} catch (const UnknownKey& fault) {
  build::refuse_key(fault, "scenario");
}

}  // namespace spritepipe::tools::simulate

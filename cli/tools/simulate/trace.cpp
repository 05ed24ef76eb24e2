#include "tools/simulate/trace.hpp"

#include <array>

#include "model/project_names.hpp"

namespace spritepipe::tools::simulate {
namespace {

Json vector_json(action::Vec3 position) {
  constexpr double pixel = action::pixel;
  return Json::array({position.x / pixel, position.y / pixel, position.h / pixel});
}

Json box_json(const action::Box& box) {
  return Json::object({{"low", vector_json(box.low)}, {"high", vector_json(box.high)}});
}

Json name_or_null(std::string_view name) { return name.empty() ? Json() : Json(name); }

Json fighter_name(const Scenario& scenario, std::uint32_t id) {
  return id == action::nobody ? Json() : Json(scenario.names[id]);
}

Json channels_json(const Pack& pack, const Character& character) {
  Json channels = Json::array();
  for (std::uint32_t index = 0; index < max_channels; ++index) {
    if ((character.active_channels >> index & 1) == 0) continue;
    const Channel& channel = character.channels[index];
    channels.push(
        Json::object({{"channel", index}, {"clip", pack.name(channel.animation)}, {"step", channel.playhead.step}}));
  }
  return channels;
}

Json fighter_json(const action::Templates& templates, const Scenario& scenario, const action::Fighter& fighter) {
  const action::Activity doing = activity(templates, fighter);
  Json buffered = Json::array();
  for (const std::string_view name : doing.buffered) {
    if (!name.empty()) buffered.push(name);
  }
  Json missiles = Json::array();
  for (std::uint32_t index = 0; const auto flying = missile(fighter, index); ++index)
    missiles.push(vector_json(flying->position));
  return Json::object({{"name", scenario.names[fighter.id]},
                       {"position", vector_json(fighter.body.position)},
                       {"velocity", vector_json(fighter.body.velocity)},
                       {"facing", model::facing_words()[static_cast<std::size_t>(fighter.character.facing)]},
                       {"health", fighter.health},
                       {"stance", name_of(doing.stance)},
                       {"condition", name_of(doing.condition)},
                       {"set", doing.locomotion_set},
                       {"action", name_or_null(doing.action)},
                       {"step", doing.step},
                       {"phase", name_of(doing.phase)},
                       {"stopped", doing.hit_stopped},
                       {"buffered", buffered},
                       {"channels", channels_json(templates.pack(), fighter.character)},
                       {"hurt", box_json(hurt_box(templates, fighter))},
                       {"missiles", missiles}});
}

Json event_json(const Scenario& scenario, const action::FighterEvent& event) {
  constexpr std::array types{"action_started", "phase_changed",  "action_ended", "frame",   "sequence",
                             "jumped",         "landed",         "damaged",      "blocked", "knocked_down",
                             "died",           "missile_landed", "arrived"};
  return Json::object({{"type", types.at(static_cast<std::size_t>(event.type))},
                       {"fighter", fighter_name(scenario, event.fighter)},
                       {"other", fighter_name(scenario, event.other)},
                       {"name", name_or_null(event.name)},
                       {"value", event.value},
                       {"position", vector_json(event.position)}});
}

}  // namespace

const char* name_of(action::Phase phase) {
  return std::array{"none", "wind_up", "active", "recovery"}.at(static_cast<std::size_t>(phase));
}

const char* name_of(action::Stance stance) {
  return std::array{"ground", "air", "landing", "mounting", "ladder", "dismounting", "ledge", "leaping", "climbing_up"}
      .at(static_cast<std::size_t>(stance));
}

const char* name_of(action::Condition condition) {
  return std::array{"free", "stunned", "down", "dead", "executing", "executed", "scripted"}.at(
      static_cast<std::size_t>(condition));
}

Json trace_of(const action::Templates& templates, const Scenario& scenario, const TickState& tick) {
  Json fighters = Json::array();
  for (const action::Fighter& fighter : tick.fighters) fighters.push(fighter_json(templates, scenario, fighter));
  Json events = Json::array();
  for (const action::FighterEvent& event : tick.events) events.push(event_json(scenario, event));
  Json cues = Json::array();
  for (const action::Cue& cue : tick.cues) {
    cues.push(Json::object({{"channel", cue.channel},
                            {"name", cue.name},
                            {"fighter", fighter_name(scenario, cue.fighter)},
                            {"victim", fighter_name(scenario, cue.victim)},
                            {"position", vector_json(cue.position)},
                            {"direction", vector_json(cue.direction)}}));
  }
  Json hits = Json::array();
  for (const action::HitArea& area : tick.hit_areas) {
    hits.push(Json::object({{"fighter", fighter_name(scenario, area.fighter)}, {"box", box_json(area.box)}}));
  }
  return Json::object({{"tick", tick.tick},
                       {"time", static_cast<double>(tick.time.count()) / 1000},
                       {"fighters", fighters},
                       {"events", events},
                       {"cues", cues},
                       {"hits", hits}});
}

}  // namespace spritepipe::tools::simulate

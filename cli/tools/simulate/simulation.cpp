#include "tools/simulate/simulation.hpp"

#include <algorithm>

namespace spritepipe::tools::simulate {

Simulation::Simulation(const action::Templates& templates, const Scenario& scenario)
    : templates_(templates),
      scenario_(scenario),
      terrain_(scenario.level.terrain()),
      arena_(templates, scenario.level.view),
      intents_(scenario.fighters.size()),
      followed_(scenario.fighters.size()),
      now_{.fighters = scenario.fighters} {}

action::Fighter* Simulation::find(std::size_t id) {
  const auto found = std::find_if(now_.fighters.begin(), now_.fighters.end(),
                                  [id](const action::Fighter& fighter) { return fighter.id == id; });
  return found == now_.fighters.end() ? nullptr : &*found;
}

void Simulation::apply(const ScriptLine& line, std::vector<action::Blow>& blows) {
  action::Fighter* fighter = find(line.fighter);
  if (fighter == nullptr) return;
  action::Intent& intent = intents_[line.fighter];
  // So that a hold which is released within the same tick is still a press.
  intent.pressed |= line.press | (line.hold & ~intent.held);
  intent.held = (intent.held | line.hold) & ~line.release;
  intent.move = line.move.value_or(intent.move);
  if (line.attention) {
    intent.focus = line.attention->focus;
    intent.target = line.attention->position;
    followed_[line.fighter] = line.attention->fighter;
  }
  if (line.blow) blows.push_back(*line.blow);
  if (line.scene) begin_scene(templates_, *fighter, *line.scene);
  if (line.removes) now_.fighters.erase(now_.fighters.begin() + (fighter - now_.fighters.data()));
}

void Simulation::let_ai_play(std::vector<action::Intent>& intents) {
  std::vector<action::Intent> thought = intents;
  arena_.think(now_.fighters, thought, terrain_, scenario_.tick, scenario_.seed);
  for (std::size_t index = 0; index < intents.size(); ++index) {
    if (scenario_.thinks[now_.fighters[index].id]) intents[index] = thought[index];
  }
}

bool Simulation::step() {
  if (now_.time >= scenario_.length) return false;
  ++now_.tick;
  now_.time += scenario_.tick;
  std::vector<action::Blow> blows;
  for (; next_line_ < scenario_.script.size() && scenario_.script[next_line_].time < now_.time; ++next_line_) {
    apply(scenario_.script[next_line_], blows);
  }
  std::vector<action::Intent> intents;
  for (const action::Fighter& fighter : now_.fighters) {
    action::Intent& intent = intents_[fighter.id];
    const std::optional<std::size_t> id = followed_[fighter.id];
    if (const action::Fighter* target = id ? find(*id) : nullptr) {
      // One locks on where the other stands, but looks at its upper half.
      const action::Fixed height = intent.focus == action::Focus::lock ? 0 : target->body.size.h * 3 / 4;
      intent.target = target->body.position + action::Vec3{0, 0, height};
    }
    intents.push_back(intent);
    intent.pressed = 0;
  }
  let_ai_play(intents);
  arena_.step(now_.fighters, intents, terrain_, scenario_.tick, blows);
  now_.events.assign(arena_.events().begin(), arena_.events().end());
  now_.cues.assign(arena_.cues().begin(), arena_.cues().end());
  now_.hit_areas.assign(arena_.hit_areas().begin(), arena_.hit_areas().end());
  return true;
}

}  // namespace spritepipe::tools::simulate

#pragma once

#include "tools/simulate/scenario.hpp"

namespace spritepipe::tools::simulate {

/// All that can be seen after one tick.
struct TickState {
  std::uint64_t tick = 0;  ///< From 1.
  Microseconds time{0};
  std::vector<action::Fighter> fighters;
  std::vector<action::FighterEvent> events;
  std::vector<action::Cue> cues;
  std::vector<action::HitArea> hit_areas;
};

/// Plays a scenario's script through the runtime. A line takes effect in the tick that holds its time.
class Simulation {
 public:
  Simulation(const action::Templates& templates, const Scenario& scenario);

  /// Returns false, having done nothing, at the end.
  bool step();
  [[nodiscard]] const TickState& now() const { return now_; }

 private:
  void apply(const ScriptLine& line, std::vector<action::Blow>& blows);
  void let_ai_play(std::vector<action::Intent>& intents);
  [[nodiscard]] action::Fighter* find(std::size_t id);

  const action::Templates& templates_;
  const Scenario& scenario_;
  action::TileMap terrain_;
  action::Arena arena_;
  std::vector<action::Intent> intents_;  // By id, as are the next.
  std::vector<std::optional<std::size_t>> followed_;
  std::size_t next_line_ = 0;
  TickState now_;
};

}  // namespace spritepipe::tools::simulate

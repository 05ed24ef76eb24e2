#include "action/restoring.hpp"

#include "action/data/art.hpp"
#include "action/input/inputs.hpp"

namespace spritepipe::action::detail {

bool restore_state(const ConstActor& actor, Fighter& fighter, std::string_view name) {
  const baked::Index index = index_named<baked::State>(actor.tables, actor.kind.states, name);
  if (index == baked::none) return false;
  const baked::State& state = actor.tables.rows<baked::State>(actor.kind.states)[index];
  fighter.state.input.states |= 1U << index;
  // So that letting go of it still counts.
  if (state.toggles == 0 && state.input != baked::none) fighter.state.input.held |= Inputs{1} << state.input;
  return true;
}

bool restore_set(const ConstActor& actor, Fighter& fighter, std::string_view name) {
  const baked::Index index = index_named<baked::Set>(actor.tables, actor.kind.sets, name);
  fighter.state.input.chosen_set = static_cast<std::int16_t>(std::max(index, 0));
  return index != baked::none;
}

void settle_restored_states(const ConstActor& actor, Fighter& fighter) {
  settle_states(actor, fighter.state.input);
  // The outfit came with it, so it already wears what its set does.
  fighter.state.input.dressed_set = fighter.state.input.set;
}

void restore_corpse(const ConstActor& actor, Fighter& fighter, std::int32_t time) {
  fighter.state.combat.dead = true;
  stop(fighter.character, action_channel);
  const baked::Index death = actor.kind.defence.death;
  if (death == baked::none) return;
  RunState& run = fighter.state.run;
  run.action = death;
  run.move = static_cast<baked::Index>(actor.action()->moves.first);
  // A ragdoll starts from the first frame.
  run.time = actor.kind.ragdoll.pieces.count > 0 ? 0 : std::min(time, actor.move().ends[2]);
  run.heading = run.first_facing = actor.facing();
  run.fired = true;
  run.reported_phase = static_cast<std::uint8_t>(actor.phase());
  play_action_clip(actor, fighter.character, actor.move().animation, actor.move().slots);
  seek_action_clip(actor.pack(), fighter.character, std::min(run.time, actor.move().ends[2] - 1));
}

}  // namespace spritepipe::action::detail

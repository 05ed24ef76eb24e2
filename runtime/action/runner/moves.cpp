#include "action/runner/moves.hpp"

#include <limits>

#include "action/data/art.hpp"
#include "action/input/inputs.hpp"

namespace spritepipe::action::detail {
namespace {

constexpr std::uint32_t gait_of_sprinting = 3;

int headings_of(const Actor& actor, const baked::Action& action) {
  const bool any_way = action.turns != 0 || action.type == baked::Type::directional;
  return any_way && actor.view == View::top_down ? 8 : actor.facings();
}

// A roll goes where the stick points, even with a target locked.
Facing wanted_heading(const Actor& actor, const baked::Action& action, Facing present) {
  const bool by_stick = action.type == baked::Type::directional || (action.turns != 0 && actor.stick() != Vec3{});
  return facing_along(by_stick ? actor.stick() : actor.aim(), headings_of(actor, action), present);
}

void play_move(const Actor& actor, baked::Index index) {
  RunState& run = actor.self.state.run;
  run.move = index;
  run.time = run.overtime = run.delay = run.rate = run.remainder = 0;
  run.fired = false;
  run.reported_phase = 0;
  run.move_serial = std::max(run.move_serial + 1, 1U);  // It skips 0 when it wraps, which marks an unused TakenHit.
  play_action_clip(actor, actor.self.character, actor.move().animation, actor.move().slots);
  stop(actor.self.character, look_channel);
}

void apply_side_effects(const Actor& actor, const baked::Action& action) {
  InputState& input = actor.self.state.input;
  if (action.leaves != baked::none) input.states &= ~(1U << action.leaves);
  if (action.type == baked::Type::base) input.chosen_set = 0;
  if (action.type == baked::Type::locomotion) {
    input.chosen_set = static_cast<std::int16_t>(input.chosen_set == action.set ? 0 : action.set);
  }
  settle_states(actor, input);
  if (input.dressed_set != input.set) dress_for_set(actor, actor.self);
}

const baked::Transition* transition_into(const ConstActor& actor, const baked::Action& action) {
  for (const baked::Transition& transition : actor.tables.rows<baked::Transition>(action.transitions)) {
    if (transition.from == actor.fighter.state.run.action) return &transition;
  }
  return nullptr;
}

std::int64_t pose_distance(const PosePoints& first, const PosePoints& other) {
  std::int64_t sum = 0;
  for (std::size_t index = 0; index < first.size(); ++index) {
    const std::int64_t x = first[index].x - other[index].x;
    const std::int64_t y = first[index].y - other[index].y;
    sum += x * x + y * y;
  }
  return sum;
}

// It starts on a frame of the wind-up, so that the blow never comes without warning.
void skip_to_nearest_pose(const Actor& actor, const PosePoints& last) {
  Character trial = actor.self.character;
  const Playhead& playhead = trial.channels[action_channel].playhead;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (Microseconds time{0};; time = playhead.step_end) {
    const std::int32_t action_time = scaled(time.count(), normal_speed, playhead.speed);
    seek(actor.pack(), trial, time, action_channel);
    if (action_time >= actor.move().ends[0] || playhead.step_end <= time) break;
    const std::int64_t distance = pose_distance(last, pose_points(actor, trial, action_channel));
    if (distance >= least) continue;
    least = distance;
    actor.self.state.run.time = action_time;
  }
  seek_action_clip(actor.pack(), actor.self.character, actor.self.state.run.time);
  actor.self.character.channels[action_channel].playhead.fresh = true;
}

}  // namespace

void begin_action(const Actor& actor, baked::Index index, std::uint32_t step) {
  end_action(actor, true);
  const auto& action = actor.tables.at<baked::Action>(index);
  apply_side_effects(actor, action);
  actor.self.state.run.action = index;
  if (action.moves.count > 0) return begin_step(actor, step);
  actor.emit_event(EventType::action_started, 0, actor.tables.text(action.name));
  end_action(actor, false);
}

void begin_step(const Actor& actor, std::uint32_t step) {
  RunState& run = actor.self.state.run;
  const baked::Action& action = *actor.action();
  run.step = static_cast<std::uint8_t>(step);
  run.bridging = false;
  play_move(actor, static_cast<baked::Index>(action.moves.first + step));
  actor.emit_event(EventType::action_started, run.step, actor.tables.text(action.name));
  if (action.type == baked::Type::directional) {
    run.heading = rotated(actor.facing(), static_cast<int>(step));
    return;
  }
  run.heading = run.first_facing = action.turns != 0 ? wanted_heading(actor, action, actor.facing()) : actor.facing();
  steer(actor);
}

void begin_request(const Actor& actor, const Request& request) {
  RunState& run = actor.self.state.run;
  baked::Index index = request.action;
  const baked::Index sprinting = actor.tables.at<baked::Action>(index).sprinting;
  if (sprinting != baked::none && actor.self.state.mover.gait == gait_of_sprinting) index = sprinting;
  const auto& action = actor.tables.at<baked::Action>(index);
  if (index == run.action && action.type == baked::Type::combo && run.step + 1U < action.moves.count) {
    return begin_step(actor, run.step + 1U);
  }

  const baked::Transition* transition = transition_into(actor, action);
  const PosePoints last =
      transition == nullptr ? PosePoints{} : pose_points(actor, actor.self.character, action_channel);
  const int turn = static_cast<int>(wanted_heading(actor, action, actor.facing())) - static_cast<int>(actor.facing());
  const std::uint32_t eighths_clockwise = turn & 7;
  begin_action(actor, index, action.type == baked::Type::directional ? eighths_clockwise : 0);
  if (run.action == baked::none) return;
  run.input = static_cast<std::int8_t>(request.input);
  run.was_held = has_bit(actor.self.state.input.held, request.input);
  if (transition == nullptr) return;
  if (transition->bridge == baked::none) return skip_to_nearest_pose(actor, last);
  play_move(actor, transition->bridge);
  run.bridging = true;
}

void end_action(const Actor& actor, bool cut_short) {
  const baked::Action* action = actor.action();
  if (action == nullptr) return;
  actor.emit_event(EventType::action_ended, cut_short ? 1 : 0, actor.tables.text(action->name));
  clear_action(actor.self);
}

void clear_action(Fighter& fighter) {
  RunState& run = fighter.state.run;
  run = {.move_serial = run.move_serial, .buffer = run.buffer};
  stop(fighter.character, action_channel);
  fighter.state.combat.stun_left = 0;
}

void steer(const Actor& actor) {
  RunState& run = actor.self.state.run;
  const baked::Action& action = *actor.action();
  if (action.type == baked::Type::directional) return;
  const std::int32_t sector = full_turn / std::clamp(headings_of(actor, action), 2, 8);
  const std::int32_t most = std::max(action.steer, 0) / sector * sector;  // Rounded down to whole sectors.
  const std::int32_t turn = wrapped(angle_of(wanted_heading(actor, action, run.heading)) - angle_of(run.first_facing));
  run.heading = rotated(run.first_facing, std::clamp(turn, -most, most) / eighth_turn);
  actor.turn_to(to_world(Vec3{unit, 0, 0}, run.heading));
}

}  // namespace spritepipe::action::detail

// Runs a fighter's action. An action is a list of moves, and a move is one clip with three phases: wind-up, active and
// recovery, each at a rate of its own.
//
// The clock does not jump by the whole delta. It runs to the next frame or phase, does what is due there, and goes on
// with the time that is left. So no hitbox, event or input window is skipped, and a move that ends part-way through a
// substep hands the rest of it to the next.

#include "action/runner/runner.hpp"

#include "action/data/art.hpp"
#include "action/input/inputs.hpp"
#include "action/runner/buffer.hpp"
#include "action/runner/moves.hpp"

namespace spritepipe::action::detail {
namespace {

enum LoopStep : std::uint8_t { loop_enter, loop_repeat, loop_exit };

// How far a move has carried its fighter by some time, in the fighter's own frame.
Vec3 travelled_by(const ConstActor& actor, const baked::Move& move, std::int32_t time) {
  Vec3 way;
  for (const baked::RootKey& key : actor.tables.rows<baked::RootKey>(move.root)) {
    if (key.time > std::min(time, move.ends[2] - 1) || actor.fighter.state.run.root_muted) break;
    way = {key.forward, 0, key.up};
  }
  const std::int32_t active = move.ends[1] - move.ends[0];
  if (move.travel != 0 && active > 0) way.x += scaled(move.travel, std::clamp(time - move.ends[0], 0, active), active);
  return way;
}

bool is_attack(const ConstActor& actor) {
  for (const baked::Move& move : actor.tables.rows<baked::Move>(actor.action()->moves)) {
    if (move.hit != baked::none) return true;
  }
  return false;
}

baked::Factor present_rate(const ConstActor& actor) {
  const std::size_t phase = actor.phase_index();
  baked::Factor rate = actor.move().rates[phase];
  for (const baked::SpeedInput& speed : actor.tables.rows<baked::SpeedInput>(actor.action()->speed_inputs)) {
    if (has_bit(actor.fighter.state.input.held, speed.input)) rate = scaled(rate, speed.rates[phase], unit);
  }
  if (actor.fighter.state.run.rate != 0) rate = actor.fighter.state.run.rate;
  // The active phase keeps its rate, so that a blow keeps its weight.
  if (phase != 1 && actor.fighter.stats.attack_rate != 100 && is_attack(actor)) {
    rate = scaled(rate, std::clamp(actor.fighter.stats.attack_rate, 7, 1600), 100);
  }
  return std::max(rate, 1);
}

void add_hitbox(const Actor& actor, bool first) {
  const RunState& run = actor.self.state.run;
  const baked::Index index = actor.move().hit;
  if (index == baked::none) return;
  const auto& hit = actor.tables.at<baked::Hit>(index);
  const bool only_once = hit.shape == baked::Shape::missile || actor.runs(baked::Type::execution);
  const bool is_live = only_once ? first : actor.phase() == Phase::active && run.time >= hit.from;
  if (!is_live) return;
  std::optional<DrawnHit> shape =
      DrawnHit{{{hit.nearest, -hit.half_depth, hit.low}, {hit.reach, hit.half_depth, hit.high}}};
  if (hit.shape == baked::Shape::slice && !only_once) shape = drawn_hit(actor, hit, actor.view);
  if (!shape) return;
  const Facing frame = shape->in_world_axes ? Facing::right : run.heading;
  const Hitbox hitbox{actor.index, run.action, index, run.move_serial, run.heading, frame, shape->box};
  std::vector<Hitbox>& hitboxes = actor.output.hitboxes;
  if (hitboxes.empty() || hitboxes.back() != hitbox) hitboxes.push_back(hitbox);
}

// Does what is due at the clock's present time. Returns whether a phase has just begun.
bool handle_phase(const Actor& actor, ActionMotion& motion) {
  RunState& run = actor.self.state.run;
  const Phase phase = actor.phase();
  const bool entered = run.reported_phase != static_cast<std::uint8_t>(phase) && run.time < actor.move().ends[2];
  if (entered) {
    run.reported_phase = static_cast<std::uint8_t>(phase);
    actor.emit_event(EventType::phase_changed, run.reported_phase, actor.tables.text(actor.action()->name));
  }
  if (phase == Phase::wind_up) return entered;
  const bool first = !run.fired;
  if (first) {
    const baked::Move& move = actor.move();
    run.fired = true;
    const bool jumps = actor.runs(baked::Type::jump);
    if (move.lift > 0)
      motion = {motion.shift, move.lift, jumps ? run.action : baked::none, run.was_held ? run.input : baked::none};
    actor.emit_cues(move.cues, {.fighter = actor.self.id,
                                .position = actor.self.body.position,
                                .direction = to_world(Vec3{pixel, 0, 0}, run.heading)});
  }
  add_hitbox(actor, first);
  return entered;
}

// Up to the next frame or phase. Returns the time that this took.
std::int32_t run_clock(const Actor& actor, std::int32_t delta, ActionMotion& motion) {
  RunState& run = actor.self.state.run;
  if (actor.phase() == Phase::wind_up) steer(actor);
  if (run.delay > 0) {
    const std::int32_t waited = std::min(delta, run.delay);
    run.delay -= waited;
    return waited;
  }
  const baked::Move& move = actor.move();
  const Playhead& playhead = actor.self.character.channels[action_channel].playhead;
  // `room` is the clip time to the next stop, and `taken` the real time that this needs at the 16.16 rate, rounded up.
  std::int64_t room = move.ends[run.bridging ? 2 : actor.phase_index()] - run.time;
  if (playhead.step_end > playhead.time) {
    const std::int64_t speed = std::max(playhead.speed, 1);  // Other than normal for a replacement that is stretched.
    room = std::min(room, ((playhead.step_end - playhead.time).count() * normal_speed + speed - 1) / speed);
  }
  if (holds_phase(actor)) {
    // It waits on the phase's last microsecond.
    room = std::min<std::int64_t>(room, move.ends[actor.phase_index()] - 1 - run.time);
    if (room <= 0) {
      run.overtime = bounded(std::int64_t{run.overtime} + delta);
      return delta;
    }
  }
  const std::int64_t rate = present_rate(actor);
  const std::int64_t taken = std::min<std::int64_t>(delta, (room * unit - run.remainder + rate - 1) / rate);
  const std::int64_t progress = taken * rate + run.remainder;
  const std::int32_t before = run.time;
  run.time += static_cast<std::int32_t>(std::min(room, progress / unit));
  run.remainder = static_cast<std::uint16_t>(progress / unit >= room ? 0 : progress % unit);
  // A frame that would begin at the very end is no part of the move.
  run_channel(actor, action_channel, std::min(run.time, move.ends[2] - 1) - before);
  if (move.root.count > 0 || move.travel != 0) {
    const Vec3 from = travelled_by(actor, move, before);
    const Vec3 to = travelled_by(actor, move, run.time);
    motion.shift = motion.shift + to_world(to, run.heading) - to_world(from, run.heading);
    motion.floats = motion.floats || from.h > 0 || to.h > 0;
  }
  return static_cast<std::int32_t>(taken);
}

bool loop_is_held(const ConstActor& actor) {
  return has_bit(actor.fighter.state.input.held, actor.fighter.state.run.input);
}

// Returns false while the last frame holds.
bool finish_move(const Actor& actor, std::int32_t delta) {
  RunState& run = actor.self.state.run;
  const bool is_dragged = actor.reacts() && actor.self.state.combat.pairing == Pairing::dragged;
  const bool is_stunned = actor.reacts() && actor.self.state.combat.stun_left > 0;
  if (actor.runs(baked::Type::death) || is_dragged || is_stunned) return false;
  if (run.bridging) {
    begin_step(actor, run.step);
  } else if (actor.runs(baked::Type::loop) && run.step != loop_exit) {
    begin_step(actor, loop_is_held(actor) ? loop_repeat : loop_exit);
  } else if (actor.runs(baked::Type::knock_down) && run.step == 0) {
    // The time on the ground starts at the landing. -1 is below any `down_time`, even one of 0.
    run.overtime = actor.stance() == Stance::air ? -1 : run.overtime + delta;
    if (run.overtime < actor.kind.defence.down_time) return false;
    begin_step(actor, 1);
  } else {
    bool chained = false;
    if (actor.condition() != Condition::executing) chained = start_best_request(actor);
    if (!chained) end_action(actor, false);
  }
  return true;
}

}  // namespace

ActionMotion advance_action(const Actor& actor, std::int32_t delta) {
  const RunState& run = actor.self.state.run;
  ActionMotion motion;
  if (run.buffer[0].action != baked::none && window_is_open(actor)) start_best_request(actor);
  if (actor.runs(baked::Type::loop) && run.step == loop_repeat && !loop_is_held(actor)) begin_step(actor, loop_exit);
  while (run.action != baked::none) {
    const bool entered = handle_phase(actor, motion);
    if (run.time >= actor.move().ends[2]) {
      const bool finished = finish_move(actor, delta);
      if (!finished) break;
      continue;
    }
    if (entered && window_is_open(actor)) {
      const bool cancelled = start_best_request(actor);
      if (cancelled) continue;
    }
    if (delta == 0) break;
    delta -= run_clock(actor, delta, motion);
  }
  return motion;
}

}  // namespace spritepipe::action::detail

#include "action/combat/damage.hpp"

#include "action/input/inputs.hpp"
#include "action/mover/mover.hpp"
#include "action/mover/stance.hpp"
#include "action/pose/pose.hpp"
#include "action/runner/buffer.hpp"
#include "action/runner/moves.hpp"

namespace spritepipe::action::detail {
namespace {

baked::Side side_of(const Actor& victim, Vec3 from) {
  const Vec3 way = from - victim.self.body.position;
  const bool side_view = victim.view == View::side;
  // From straight ahead: upwards in a side view, and clockwise over the ground from above.
  std::int32_t angle = 0;
  if (side_view) {
    angle = angle_of(faces_left(victim.facing()) ? -way.x : way.x, way.h);
  } else if (horizontal(way) != Vec3{}) {
    angle = wrapped(angle_of(way.x, way.y) - angle_of(victim.facing()));
  }
  if (std::abs(angle) <= victim.kind.defence.front) return baked::Side::front;
  if (std::abs(angle) >= victim.kind.defence.back) return baked::Side::back;
  if (side_view) return angle > 0 ? baked::Side::above : baked::Side::below;
  return angle > 0 ? baked::Side::right : baked::Side::left;
}

bool in_phases(const ConstActor& actor, std::int32_t baked::Action::*phases) {
  return actor.action() != nullptr && actor.in_phases(actor.action()->*phases);
}

void start_reaction(const Actor& victim, baked::Index action, std::uint32_t step, bool own_root) {
  clear_requests(victim.self);
  begin_action(victim, action, step);
  victim.self.state.run.root_muted = !own_root;
  victim.self.state.mover.jump = baked::none;
  victim.self.state.combat.until_restart = victim.kind.defence.restart_after;
  if (victim.base_channel_hidden()) victim.self.body.velocity = {0, 0, victim.self.body.velocity.h};
}

// Returns false if the hit needs a shake to show: nothing new plays, or the template wants one on a restart.
bool flinch(const Actor& victim, const baked::Hit& hit, const Impact& impact) {
  const baked::Index index =
      victim.kind.defence.reaction == baked::none ? baked::none : in_current_set(victim, victim.kind.defence.reaction);
  const bool again = victim.reacts();
  CombatState& combat = victim.self.state.combat;
  if (index == baked::none) return false;
  if (again && combat.until_restart > 0) {
    combat.stun_left = std::max(combat.stun_left, impact.stun);
    return false;
  }
  const baked::Type type = victim.tables.at<baked::Action>(index).type;
  const bool own_root = hit.knock_back == baked::KnockBack::root;
  auto step = static_cast<std::uint32_t>(side_of(victim, impact.from));
  if (type == baked::Type::four_way_swing) {
    step = 2 * step + (hit.second_swing != 0 ? 1 : 0);
  } else if (type != baked::Type::four_way) {
    step = 0;
    // One clip has one way to stagger, which must lead away from the blow.
    if (own_root) victim.turn_to(Vec3{} - impact.direction);
  }
  start_reaction(victim, index, step, own_root);
  if (impact.stun > 0) {
    combat.stun_left = impact.stun;
    // Rounded up, so that the clip is over when the stun is.
    victim.self.state.run.rate = std::min(scaled(victim.move().ends[2], unit, impact.stun) + 1, 256 * unit);
  }
  return !again || victim.kind.defence.shakes_on_restart == 0;
}

bool knock_down(const Actor& victim, const Impact& impact, bool own_root) {
  if (victim.kind.defence.knock_down == baked::none) return false;
  victim.turn_to(Vec3{} - impact.direction);
  start_reaction(victim, victim.kind.defence.knock_down, 0, own_root);
  victim.emit_event(EventType::knocked_down, 0, impact.attack, impact.attacker);
  return true;
}

void launch(const Actor& victim, const baked::Hit& hit, const Impact& impact) {
  victim.self.state.combat.chain = 0;
  victim.self.state.combat.until_restart = 0;
  const bool flies = hit.launch_lift > 0;
  bool fell = false;
  if (flies || hit.knocks_down != 0) fell = knock_down(victim, impact, false);
  if (!fell) flinch(victim, hit, impact);
  std::int32_t time = victim.kind.defence.push_time;
  if (flies) {
    take_stance(victim.self, Stance::air);
    victim.self.body.velocity = {0, 0, hit.launch_lift};
    // The push lasts as long as the flight, which is 2 v / g.
    time = scaled(hit.launch_lift, 2 * second, std::max(victim.kind.movement.gravity, pixel));
  }
  start_push(victim.self, resized(impact.direction, hit.launch_push), time);
}

void knock_back(const Actor& victim, const baked::Hit& hit, const Impact& impact) {
  CombatState& combat = victim.self.state.combat;
  const Vec3 gap = horizontal(victim.self.body.position - impact.from);
  if (hit.knock_back == baked::KnockBack::root) return;
  if (hit.knock_back == baked::KnockBack::advance && impact.action != baked::none && victim.reacts()) {
    combat.pairing = Pairing::dragged;
    combat.partner = impact.attacker;
    combat.drag_action = impact.action;
    combat.gap = gap;
    return start_push(victim.self, {}, 0);
  }
  // Within a combo, no further than the next hit reaches.
  const Fixed push = hit.next_reach > 0 ? std::clamp(hit.next_reach - length(gap), 0, hit.push) : hit.push;
  start_push(victim.self, resized(impact.direction, push), victim.kind.defence.push_time);
}

// A hit on one who was launched and has not yet landed: its fall starts over, and it is borne up and along.
void juggle(const Actor& victim, const baked::Hit& hit, const Impact& impact) {
  const Fixed rise = std::max({victim.self.body.velocity.h, hit.launch_lift / 2, 0});
  victim.turn_to(Vec3{} - impact.direction);
  start_reaction(victim, victim.self.state.run.action, 0, false);
  victim.self.body.velocity.h = rise;
  start_push(victim.self, resized(impact.direction, hit.push), victim.kind.defence.push_time);
}

// Returns false if the victim goes on as it was.
bool stagger(const Actor& victim, const baked::Hit& hit, const Impact& impact) {
  CombatState& combat = victim.self.state.combat;
  if (victim.climbs() || in_phases(victim, &baked::Action::armored) || combat.immune_left > 0) return false;
  combat.pairing = Pairing::none;
  combat.chain = static_cast<std::uint8_t>(combat.chain_left > 0 ? std::min(combat.chain + 1, 255) : 1);
  combat.chain_left = victim.kind.defence.chain_time;
  if (hit.launch_on > 0 && combat.chain >= hit.launch_on) {
    launch(victim, hit, impact);
    return true;
  }
  if (victim.condition() == Condition::down) {
    const bool flies = victim.stance() == Stance::air;
    if (flies) juggle(victim, hit, impact);
    return flies;
  }
  bool shown = false;
  if (hit.knocks_down != 0) shown = knock_down(victim, impact, true);
  if (!shown) shown = flinch(victim, hit, impact);
  knock_back(victim, hit, impact);
  return shown;
}

void die(const Actor& victim, const Impact& impact) {
  victim.self.state.combat.dead = true;
  victim.emit_event(EventType::died, 0, impact.attack, impact.attacker);
  if (victim.self.state.combat.pairing != Pairing::executed) collapse(victim, impact.direction);
}

}  // namespace

bool can_be_hit(const ConstActor& victim) {
  const baked::Defence& defence = victim.kind.defence;
  switch (victim.condition()) {
    case Condition::down: return (victim.stance() == Stance::air ? defence.hit_in_air : defence.hit_on_ground) != 0;
    case Condition::free:
    case Condition::stunned: return !in_phases(victim, &baked::Action::invulnerable);
    default: return false;
  }
}

Strike strike_of(const ConstActor& attacker, baked::Index action, baked::Index hit, std::uint32_t victim_id) {
  const Tables& tables = attacker.tables;
  return {.attack = tables.text(tables.at<baked::Action>(action).name),
          .attacker = attacker.fighter.id,
          .victim = victim_id,
          .damage = scaled(tables.at<baked::Hit>(hit).damage, std::max(attacker.fighter.stats.damage, 0), 100),
          .flinches = tables.extension<baked::HitExtension>(hit).flinches != 0};
}

bool take_hit(const Actor& victim, const baked::Hit& hit, const Impact& impact, const Strike& strike) {
  const baked::Action* action = victim.action();
  const bool active = victim.phase() == Phase::active;
  const bool guarded = active && action->guard > 0 && side_of(victim, impact.from) == baked::Side::front;
  // A counter rewards timing, so a guard that has been held on for has none.
  const bool counters = guarded && action->counter != baked::none && victim.self.state.run.overtime == 0;
  std::int32_t damage = std::clamp(strike.damage, 0, baked::word_limit);
  if (guarded) damage = scaled(damage, unit - action->guard, unit);
  if (action != nullptr && !active) damage = scaled(damage, action->opening, unit);
  victim.self.health = std::max(victim.self.health, damage) - damage;
  victim.emit_event(guarded ? EventType::blocked : EventType::damaged, damage, impact.attack, impact.attacker);
  victim.emit_cues(
      hit.cues,
      {.fighter = impact.attacker, .victim = victim.self.id, .position = impact.point, .direction = impact.direction});
  if (strike.flinches) start_hit_stop(victim.self, hit);
  if (victim.self.health == 0) {
    die(victim, impact);
  } else if (counters) {
    begin_action(victim, action->counter);
  } else if (strike.flinches) {
    bool shown = false;
    if (!guarded && victim.condition() != Condition::executed) shown = stagger(victim, hit, impact);
    if (!shown) start_shake(victim, resized(impact.direction, hit.push));
  }
  return !guarded;
}

void start_hit_stop(Fighter& fighter, const baked::Hit& hit) {
  CombatState& combat = fighter.state.combat;
  const bool longer = hit.stop > combat.hit_stop_left;
  const bool as_long_but_slower = hit.stop == combat.hit_stop_left && hit.stop_scale < combat.stop_scale;
  if (!longer && !as_long_but_slower) return;
  combat.hit_stop_left = hit.stop;
  combat.stop_scale = hit.stop_scale;
}

std::int32_t advance_combat_timers(const Actor& actor, std::int32_t delta) {
  CombatState& combat = actor.self.state.combat;
  const std::int32_t stopped = std::min(delta, combat.hit_stop_left);
  combat.hit_stop_left -= stopped;
  count_down(combat.until_restart, delta);
  count_down(combat.chain_left, delta);
  const Condition condition = actor.condition();
  if (condition == Condition::stunned || condition == Condition::down || condition == Condition::executed) {
    combat.stunned_for = bounded(std::int64_t{combat.stunned_for} + delta);
    if (combat.stunned_for >= actor.kind.defence.max_stun)
      combat.immune_left = std::max(actor.kind.defence.immunity, 1);
  } else {
    combat.stunned_for = 0;
    count_down(combat.immune_left, delta);
  }
  const std::int32_t passed = stopped == 0 ? delta : delta - stopped + scaled(stopped, combat.stop_scale, unit);
  count_down(combat.stun_left, passed);
  return passed;
}

void collapse(const Actor& actor, Vec3 direction) {
  actor.self.state.combat.pairing = Pairing::none;
  if (actor.climbs()) let_go(actor.self);
  end_action(actor, true);
  if (actor.kind.defence.death != baked::none) start_reaction(actor, actor.kind.defence.death, 0, true);
  start_ragdoll(actor, direction);
}

void follow_health(const Actor& actor) {
  CombatState& combat = actor.self.state.combat;
  if (combat.dead == (actor.self.health <= 0)) {
    // A corpse that was restored has lost its ragdoll, and falls once more in silence. One that was executed had none.
    const bool was_executed = actor.action() == nullptr && actor.base_channel_hidden();
    if (combat.dead && actor.self.state.pose.ragdoll_count == 0 && !was_executed) start_ragdoll(actor, {});
    return;
  }
  if (!combat.dead) return die(actor, {});
  combat.dead = false;
  actor.self.state.pose = {};
  end_action(actor, true);
  clear_action(actor.self);
}

}  // namespace spritepipe::action::detail

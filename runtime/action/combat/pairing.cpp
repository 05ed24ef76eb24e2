#include "action/combat/pairing.hpp"

#include "action/combat/damage.hpp"
#include "action/data/art.hpp"
#include "action/input/inputs.hpp"
#include "action/mover/stance.hpp"
#include "action/runner/buffer.hpp"
#include "action/runner/moves.hpp"

namespace spritepipe::action::detail {
namespace {

struct Marks {
  Vec3 attacker;
  Vec3 victim;
};

// Where the two stand for an execution. They meet half-way; if the terrain forbids that, the attacker goes the whole
// way, or else the victim.
std::optional<Marks> execution_marks(const Actor& attacker, const Actor& victim, const baked::Action& action) {
  const Vec3 offset = to_world(Vec3{action.distance, 0, 0}, victim.facing());
  const Body& first = attacker.self.body;
  const Body& other = victim.self.body;
  for (const int halves : {1, 0, 2}) {
    const Vec3 mark = between(other.position - offset, first.position, halves, 2);
    if (can_stand_at(attacker.terrain, first, mark) && can_stand_at(attacker.terrain, other, mark + offset)) {
      return Marks{mark, mark + offset};
    }
  }
  return {};
}

bool is_open_to(const Actor& attacker, const Actor& victim, const baked::Action& action) {
  if (victim.kind.defence.executable == 0 || !can_be_hit(victim)) return false;
  const bool stands = victim.condition() != Condition::down && victim.stance() == Stance::ground;
  if (!stands || victim.self.state.combat.immune_left != 0) return false;

  const Vec3 way = attacker.self.body.position - victim.self.body.position;
  if (horizontal(way) == Vec3{} || length(way) > action.range) return false;
  const auto angle_from = [](Facing facing, Vec3 to) {
    return std::abs(wrapped(angle_of(to.x, to.y) - angle_of(facing)));
  };
  const bool is_behind_victim = angle_from(victim.facing(), way) >= victim.kind.defence.back;
  const bool faces_victim = angle_from(attacker.facing(), Vec3{} - way) <= full_turn / 4;
  if (!is_behind_victim || !faces_victim) return false;
  const auto waist_of = [](const Actor& actor) { return middle(bounds(actor.self.body)); };
  if (!is_clear_between(attacker.terrain, waist_of(attacker), waist_of(victim))) return false;

  const AnimationId animation = id_of<AnimationId>(action.victim_animation);
  const ClipId victim_clip = clip_of(victim.pack(), victim.self.character.body, animation, victim.facing()).clip;
  return victim_clip && execution_marks(attacker, victim, action);
}

std::uint32_t nearest_victim(Roster& roster, const Actor& attacker, const baked::Action& action) {
  const Vec3 position = attacker.self.body.position;
  std::uint32_t best = nobody;
  std::pair<Fixed, std::uint32_t> least;
  roster.spatial_hash().each_in(around(position, {action.range, action.range, action.range}), [&](std::uint32_t index) {
    if (!roster.are_foes(attacker.index, index)) return;
    const Actor victim = roster.actor(index);
    const std::pair rank{length(victim.self.body.position - position), victim.self.id};
    if ((best != nobody && rank > least) || !is_open_to(attacker, victim, action)) return;
    best = index;
    least = rank;
  });
  return best;
}

void pair_with(const Actor& actor, Pairing pairing, const Actor& partner, Vec3 mark, std::int32_t slide) {
  CombatState& combat = actor.self.state.combat;
  combat.pairing = pairing;
  combat.partner = partner.self.id;
  combat.hit_stop_left = 0;
  clear_requests(actor.self);
  begin_tween(actor.self, mark, slide);
}

void start_execution(const Actor& attacker, const Actor& victim, baked::Index index) {
  const auto& action = attacker.tables.at<baked::Action>(index);
  const Marks marks = execution_marks(attacker, victim, action).value_or(Marks{});
  face(attacker.pack(), attacker.self.character, victim.facing());
  begin_action(attacker, index);
  attacker.self.state.run.delay = action.slide;
  attacker.self.state.run.root_muted = true;
  end_action(victim, true);
  stop(victim.self.character, look_channel);
  play_action_clip(victim, victim.self.character, action.victim_animation, all_slots);
  pair_with(attacker, Pairing::executing, victim, marks.attacker, action.slide);
  pair_with(victim, Pairing::executed, attacker, marks.victim, action.slide);
}

bool is_paired_with(const Actor& actor, Pairing pairing, const Actor& partner) {
  return actor.self.state.combat.pairing == pairing && actor.self.state.combat.partner == partner.self.id;
}

void follow_executioner(Roster& roster, const Actor& victim, const Actor* attacker) {
  Playhead& playhead = victim.self.character.channels[action_channel].playhead;
  if (attacker != nullptr && attacker->runs(baked::Type::execution) &&
      is_paired_with(*attacker, Pairing::executing, victim)) {
    seek_action_clip(victim.pack(), victim.self.character, attacker->self.state.run.time);
    // The victim may have spent the first tick before it was seized.
    const std::int32_t lag = attacker->self.state.mover.tween.time - victim.self.state.mover.tween.time;
    if (lag > 0) advance_tween(victim, lag, false);
    roster.note_position(victim.index);
    return;
  }
  victim.self.state.combat.pairing = Pairing::none;
  if (!victim.self.state.combat.dead) return clear_action(victim.self);
  // One who died in the pair stays as the clip leaves it.
  seek(victim.pack(), playhead, length(victim.pack(), playhead));
}

void nudge(const Actor& actor, Vec3 way) {
  const Vec3 velocity = actor.self.body.velocity;
  if (way != Vec3{}) move(actor.terrain, actor.self.body, {}, 0, way);
  actor.self.body.velocity = velocity;
}

// Further than this from where it belongs, one of the two has been teleported, and the victim is let go.
constexpr Fixed drag_slack = 64 * pixel;

// A wall that stops the victim stops the attacker too.
void follow_attacker(Roster& roster, const Actor& victim, const Actor* attacker) {
  CombatState& combat = victim.self.state.combat;
  const auto way_to_go = [&] {
    return horizontal(attacker->self.body.position + combat.gap - victim.self.body.position);
  };
  if (attacker == nullptr || attacker->self.state.run.action != combat.drag_action || !victim.reacts() ||
      combat.immune_left > 0 || length(way_to_go()) > length(combat.gap) + drag_slack) {
    combat.pairing = Pairing::none;
    return;
  }
  nudge(victim, way_to_go());
  nudge(*attacker, Vec3{} - way_to_go());
  roster.note_position(victim.index);
  roster.note_position(attacker->index);
}

}  // namespace

std::uint32_t attempt_execution(Roster& roster, const Actor& attacker) {
  while (Request* request = find_request(attacker, baked::Type::execution)) {
    const auto& action = attacker.tables.at<baked::Action>(request->action);
    const bool ready = window_is_open(attacker) && attacker.stance() == Stance::ground &&
                       attacker.self.state.combat.hit_stop_left == 0;
    const std::uint32_t victim_index = ready ? nearest_victim(roster, attacker, action) : nobody;
    if (victim_index != nobody) {
      start_execution(attacker, roster.actor(victim_index), request->action);
      return victim_index;
    }
    const Request failed = *request;
    drop_request(attacker.self, failed);
    const baked::Index other =
        action.otherwise == baked::none ? baked::none : in_current_set(attacker, action.otherwise);
    if (other != baked::none && attacker.tables.at<baked::Action>(other).type != baked::Type::execution) {
      offer(attacker, {other, failed.input, failed.life});
    }
  }
  return nobody;
}

void follow_partner(Roster& roster, const Actor& actor) {
  CombatState& combat = actor.self.state.combat;
  const std::uint32_t index = roster.find(combat.partner);
  // An Actor cannot be empty, so the fighter itself stands in for a partner that is gone.
  const Actor other = roster.actor(index == nobody ? actor.index : index);
  const Actor* partner = index == nobody ? nullptr : &other;
  if (combat.pairing == Pairing::dragged) return follow_attacker(roster, actor, partner);
  if (combat.pairing == Pairing::executed) return follow_executioner(roster, actor, partner);
  if (combat.pairing != Pairing::executing) return;
  if (partner != nullptr && actor.runs(baked::Type::execution) && is_paired_with(*partner, Pairing::executed, actor))
    return;
  combat.pairing = Pairing::none;
  if (actor.runs(baked::Type::execution)) end_action(actor, true);
}

}  // namespace spritepipe::action::detail

#include "action/combat/bonds.hpp"

#include "action/combat/harm.hpp"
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

// The two meet half-way, unless the terrain makes one of them go all of it.
std::optional<Marks> execution_marks(const Actor& attacker, const Actor& victim, const baked::Action& action) {
  const Vec3 offset = turned(Vec3{action.distance, 0, 0}, victim.facing());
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
  const Vec3 way = attacker.self.body.position - victim.self.body.position;
  const Condition condition = victim.condition();
  return are_foes(attacker.self, victim.self) && victim.kind.defence.executable != 0 && can_be_hit(victim) &&
         condition != Condition::down && victim.self.state.combat.immune_left == 0 &&
         victim.stance() == Stance::ground && level(way) != Vec3{} && length(way) <= action.range &&
         std::abs(wrapped(angle_of(way.x, way.y) - angle_of(victim.facing()))) >= victim.kind.defence.back &&
         std::abs(wrapped(angle_of(-way.x, -way.y) - angle_of(attacker.facing()))) <= 2 * eighth_turn &&
         clip_of(victim.pack(), victim.self.character.body, id_of<AnimationId>(action.victim_animation),
                 victim.facing())
             .clip &&
         execution_marks(attacker, victim, action);
}

std::uint32_t nearest_prey(Roster& roster, const Actor& attacker, const baked::Action& action) {
  const Vec3 position = attacker.self.body.position;
  std::uint32_t best = nobody;
  std::pair<Fixed, std::uint32_t> least;
  roster.neighbours().each_in(around(position, {action.range, action.range, action.range}), [&](std::uint32_t place) {
    const Actor victim = roster.actor(place);
    const std::pair rank{length(victim.self.body.position - position), victim.self.id};
    if ((best != nobody && rank > least) || !is_open_to(attacker, victim, action)) return;
    best = place;
    least = rank;
  });
  return best;
}

void bind(const Actor& actor, Bond bond, const Actor& partner, Vec3 mark, std::int32_t slide) {
  CombatState& combat = actor.self.state.combat;
  combat.bond = bond;
  combat.partner = partner.self.id;
  combat.stop_left = 0;
  clear_requests(actor.self);
  begin_glide(actor.self, mark, slide);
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
  play(victim.pack(), victim.self.character, id_of<AnimationId>(action.victim_animation),
       {Loop::once, normal_speed, true, action_channel, all_slots, false});
  bind(attacker, Bond::executing, victim, marks.attacker, action.slide);
  bind(victim, Bond::executed, attacker, marks.victim, action.slide);
}

bool is_bound_to(const Actor& actor, Bond bond, const Actor& partner) {
  return actor.self.state.combat.bond == bond && actor.self.state.combat.partner == partner.self.id;
}

void follow_executioner(Roster& roster, const Actor& victim, const Actor* attacker) {
  Playhead& playhead = victim.self.character.channels[action_channel].playhead;
  if (attacker != nullptr && attacker->runs(baked::Type::execution) &&
      is_bound_to(*attacker, Bond::executing, victim)) {
    seek(victim.pack(), playhead, Microseconds{attacker->self.state.run.time});
    // The victim may have spent the first tick before it was seized.
    const std::int32_t lag = attacker->self.state.mover.glide.time - victim.self.state.mover.glide.time;
    if (lag > 0) glide(victim, lag, false);
    roster.note_position(victim.place);
    return;
  }
  victim.self.state.combat.bond = Bond::none;
  if (!victim.self.state.combat.dead) return clear_action(victim.self);
  // One who died in the pair stays as the clip leaves it.
  seek(victim.pack(), playhead, length(victim.pack(), playhead));
}

void nudge(const Actor& actor, Vec3 way) {
  const Vec3 velocity = actor.self.body.velocity;
  if (way != Vec3{}) move(actor.terrain, actor.self.body, {}, 0, way);
  actor.self.body.velocity = velocity;
}

// A wall that stops the victim stops the attacker too.
void follow_attacker(Roster& roster, const Actor& victim, const Actor* attacker) {
  CombatState& combat = victim.self.state.combat;
  const auto way_to_go = [&] { return level(attacker->self.body.position + combat.gap - victim.self.body.position); };
  if (attacker == nullptr || attacker->self.state.run.action != combat.bond_action || !victim.reacts() ||
      combat.immune_left > 0 || length(way_to_go()) > length(combat.gap) + 64 * pixel) {
    combat.bond = Bond::none;
    return;
  }
  nudge(victim, way_to_go());
  nudge(*attacker, Vec3{} - way_to_go());
  roster.note_position(victim.place);
  roster.note_position(attacker->place);
}

}  // namespace

std::uint32_t attempt_execution(Roster& roster, const Actor& attacker) {
  while (Request* request = find_request(attacker, baked::Type::execution)) {
    const auto& action = attacker.tables.at<baked::Action>(request->action);
    const bool ready =
        window_is_open(attacker) && attacker.stance() == Stance::ground && attacker.self.state.combat.stop_left == 0;
    const std::uint32_t prey = ready ? nearest_prey(roster, attacker, action) : nobody;
    if (prey != nobody) {
      start_execution(attacker, roster.actor(prey), request->action);
      return prey;
    }
    const Request failed = *request;
    drop_request(attacker.self, failed);
    const baked::Index other = action.otherwise == baked::none ? baked::none : replaced(attacker, action.otherwise);
    if (other != baked::none && attacker.tables.at<baked::Action>(other).type != baked::Type::execution) {
      offer(attacker, {other, failed.input, failed.life});
    }
  }
  return nobody;
}

void follow_bond(Roster& roster, const Actor& actor) {
  CombatState& combat = actor.self.state.combat;
  const std::uint32_t place = roster.find(combat.partner);
  const Actor other = roster.actor(place == nobody ? actor.place : place);
  const Actor* partner = place == nobody ? nullptr : &other;
  if (combat.bond == Bond::dragged) return follow_attacker(roster, actor, partner);
  if (combat.bond == Bond::executed) return follow_executioner(roster, actor, partner);
  if (combat.bond != Bond::executing) return;
  if (partner != nullptr && actor.runs(baked::Type::execution) && is_bound_to(*partner, Bond::executed, actor)) return;
  combat.bond = Bond::none;
  if (actor.runs(baked::Type::execution)) end_action(actor, true);
}

}  // namespace spritepipe::action::detail

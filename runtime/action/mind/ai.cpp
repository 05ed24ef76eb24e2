#include "action/mind/ai.hpp"

#include "action/input/inputs.hpp"
#include "action/mind/steering.hpp"
#include "core/hash.hpp"

namespace spritepipe::action::detail {
namespace {

// It keeps a target, and finds the player whom it follows, this many times as far off as it first sees a foe.
constexpr int memory_range = 2;

Fixed distance_to(const Actor& actor, Vec3 position) {
  return length(actor.over_ground(bounded(position - actor.self.body.position)));
}

// The index of the nearest living fighter within `range` that passes a test, or `nobody`.
template <class Test>
std::uint32_t nearest_fighter(Roster& roster, const Actor& actor, Fixed range, Test test) {
  const Vec3 position = roster.noted_position(actor.index);
  std::uint32_t best = nobody;
  std::int64_t least = std::int64_t{range} * range;
  roster.spatial_hash().each_in(around(position, {range, range, range}), [&](std::uint32_t index) {
    const Vec3 way = roster.noted_position(index) - position;
    const std::int64_t squared =
        std::int64_t{way.x} * way.x + std::int64_t{way.y} * way.y + std::int64_t{way.h} * way.h;
    if (squared > least || index == actor.index) return;
    const bool loses_tie = squared == least && best != nobody && roster.id_at(index) > roster.id_at(best);
    if (loses_tie || !roster.was_alive(index) || !test(index)) return;
    best = index;
    least = squared;
  });
  return best;
}

bool is_in_sight(const Actor& actor, const Fighter& other) {
  const auto eyes_of = [](const Body& body) { return bounded(body.position) + Vec3{0, 0, body.size.h * 3 / 4}; };
  return is_clear_between(actor.terrain, eyes_of(actor.self.body), eyes_of(other.body));
}

// One that follows a player does not stay behind for a foe on another level, which none of its choices could reach.
bool is_beyond_follower(const Actor& actor, Vec3 foe) {
  const baked::Ai& ai = actor.extension().ai;
  if (ai.follows <= 0) return false;
  Fixed reach = actor.self.body.size.h;
  for (const baked::Choice& choice : actor.tables.rows<baked::Choice>(ai.choices))
    reach = std::max(reach, choice.height);
  return std::abs(foe.h - actor.self.body.position.h) > reach;
}

// The index of the fighter that it last chose, while that is alive and not too far off.
std::uint32_t present_target(Roster& roster, const Actor& actor) {
  const std::uint32_t id = actor.self.state.mind.target;
  const std::uint32_t index = id == nobody ? nobody : roster.find(id);
  if (index == nobody || !roster.was_alive(index)) return nobody;
  const bool is_far = distance_to(actor, roster.noted_position(index)) > memory_range * actor.extension().ai.sight;
  const bool gives_up = is_far || is_beyond_follower(actor, roster.noted_position(index));
  return gives_up && roster.are_foes(actor.index, index) ? nobody : index;
}

// The nearest foe in sight, or else the one that it remembers, or else a player to follow.
std::uint32_t choose_target(Roster& roster, const Actor& actor, std::uint32_t present) {
  const baked::Ai& ai = actor.extension().ai;
  const bool has_foe = present != nobody && roster.are_foes(actor.index, present);
  // Only a foe that is clearly nearer is worth turning to.
  const Fixed range =
      has_foe ? std::min(length(bounded(roster.noted_position(present) - actor.self.body.position)) / 2, ai.sight)
              : ai.sight;
  const std::uint32_t foe = nearest_fighter(roster, actor, range, [&](std::uint32_t index) {
    return roster.are_foes(actor.index, index) && !is_beyond_follower(actor, roster.noted_position(index)) &&
           is_in_sight(actor, roster.fighter(index));
  });
  if (foe != nobody) return foe;
  if (present != nobody || ai.follows <= 0) return present;
  return nearest_fighter(roster, actor, memory_range * ai.sight, [&](std::uint32_t index) {
    return !roster.are_foes(actor.index, index) && roster.actor(index).kind.defence.player != 0;
  });
}

bool applies(const baked::Choice& choice, const Actor& actor, const ConstActor& foe) {
  const Vec3 position = bounded(foe.fighter.body.position);
  const Fixed distance = distance_to(actor, position);
  if (distance < choice.nearest || distance > choice.furthest) return false;
  if (std::abs(position.h - actor.self.body.position.h) > choice.height) return false;
  if (choice.below_health < baked::one &&
      actor.self.health >= scaled(actor.self.stats.full_health, choice.below_health, unit))
    return false;
  return choice.answers_attack == 0 || (foe.phase() == Phase::wind_up && foe.move().hit != baked::none);
}

// Draws a choice by weight. Returns the inputs to press.
Inputs make_choice(const Actor& actor, const ConstActor& foe, std::uint64_t random) {
  MindState& mind = actor.self.state.mind;
  const auto choices = actor.tables.rows<baked::Choice>(actor.extension().ai.choices);
  std::array<std::uint32_t, baked::max_choices> running_total{};
  std::uint32_t total = 0;
  for (std::uint32_t number = 0; number < choices.range.count; ++number) {
    if (mind.cooldowns[number] == 0 && applies(choices[number], actor, foe)) total += choices[number].weight;
    running_total[number] = total;
  }
  if (total == 0) return 0;
  std::uint32_t number = 0;
  while (running_total[number] <= random % total) ++number;
  const baked::Choice& choice = choices[number];
  mind.choice = static_cast<std::int8_t>(number);
  mind.choice_left = std::max(choice.hold, 0);
  mind.cooldowns[number] = static_cast<std::uint16_t>(std::min(choice.cooldown / 1000, 0xFFFF));
  return choice.input == baked::none ? 0 : Inputs{1} << choice.input;
}

void run_timers(MindState& mind, std::int32_t delta) {
  count_down(mind.until_decision, delta);
  count_down(mind.choice_left, delta);
  const std::int32_t milliseconds = (mind.spare_time + delta) / 1000;
  mind.spare_time = (mind.spare_time + delta) % 1000;
  for (std::uint16_t& left : mind.cooldowns) left = static_cast<std::uint16_t>(std::max(left - milliseconds, 0));
}

// The action that an input starts outside all states.
baked::Index action_of_input(const ConstActor& actor, baked::Index input) {
  for (const baked::Binding& binding : actor.tables.rows<baked::Binding>(actor.kind.bindings)) {
    if (binding.state == baked::none && binding.input == input) return binding.action;
  }
  return baked::none;
}

baked::Approach usual_approach(const Actor& actor, Vec3 position, bool is_foe) {
  const baked::Ai& ai = actor.extension().ai;
  const Fixed distance = distance_to(actor, position);
  const Fixed furthest = is_foe ? ai.furthest : ai.follows;
  // Once under way it goes well inside its range, or it would start and stop with every step of its target.
  bool& approaches = actor.self.state.mind.approaches;
  const Fixed nearest = is_foe ? ai.nearest : 0;
  approaches = distance > (approaches ? furthest - (furthest - nearest) / 4 : furthest);
  const bool is_on_other_level = std::abs(position.h - actor.self.body.position.h) > actor.self.body.size.h;
  if (approaches || actor.climbs() || (is_on_other_level && nearest == 0)) return baked::Approach::towards;
  return distance < nearest ? baked::Approach::away : baked::Approach::stand;
}

void add_movement(const Actor& actor, Vec3 position, baked::Approach approach, Intent& intent) {
  if (approach == baked::Approach::stand) return;
  const Vec3 here = actor.self.body.position;
  const baked::Index jump_input = actor.extension().ai.jump_input;
  const bool retreats = approach == baked::Approach::away;
  const Vec3 goal = retreats ? here + resized(actor.over_ground(here - position), 32 * pixel) : position;
  const baked::Index jump = retreats || jump_input == baked::none ? baked::none : action_of_input(actor, jump_input);
  const Steering steering = steer_towards(actor, goal, jump, actor.self.state.mind.detour);
  intent.move = steering.move;
  if (steering.jumps && actor.action() == nullptr) intent.pressed |= Inputs{1} << jump_input;
}

}  // namespace

Intent think(Roster& roster, const Actor& actor, std::int32_t delta, std::uint32_t seed) {
  MindState& mind = actor.self.state.mind;
  if (actor.self.health <= 0 || actor.scripted()) return {};
  const baked::Ai& ai = actor.extension().ai;
  run_timers(mind, delta);
  std::uint32_t target = present_target(roster, actor);
  Intent intent;
  if (mind.until_decision == 0) {
    using spritepipe::detail::mix;
    const std::uint64_t random = mix(mix(mix(seed, actor.self.id), mind.decisions), 0);
    ++mind.decisions;
    // From a half to one and a half of the interval, so that a crowd does not act in step.
    mind.until_decision =
        std::max(ai.interval / 2 + scaled(ai.interval, static_cast<std::int64_t>(random >> 48), unit), 0);
    target = choose_target(roster, actor, target);
    const bool may_choose = target != nobody && mind.choice_left == 0 && actor.condition() == Condition::free;
    if (may_choose && roster.are_foes(actor.index, target)) {
      intent.pressed = make_choice(actor, roster.actor(target), random & 0xFFFFFFFF);
    }
  }
  mind.target = target == nobody ? nobody : roster.id_at(target);
  if (target == nobody) return {};

  const Vec3 position = roster.noted_position(target);
  const bool is_foe = roster.are_foes(actor.index, target);
  baked::Approach approach = usual_approach(actor, position, is_foe);
  if (mind.choice_left > 0) {
    const baked::Choice& choice = actor.tables.rows<baked::Choice>(ai.choices)[mind.choice];
    if (choice.input != baked::none) intent.held = Inputs{1} << choice.input;
    if (choice.move != baked::Approach::usual) approach = choice.move;
  }
  add_movement(actor, position, approach, intent);
  intent.focus = is_foe ? Focus::lock : Focus::look;
  intent.target = is_foe ? position : position + Vec3{0, 0, roster.fighter(target).body.size.h * 3 / 4};
  return intent;
}

}  // namespace spritepipe::action::detail

// One tick of all fighters. A tick is cut into substeps, and each substep runs these stages:
// 1. Each fighter reads its input, runs its action and moves. This touches nobody else, so the order does not matter.
//    Hitboxes are only collected.
// 2. Those who asked for an execution were held back, because they need everyone else's position. They pick their
//    victims, and then move too.
// 3. Paired fighters are brought to their partners.
// 4. The hitboxes are resolved, all at once (combat/melee.hpp).
// 5. Missiles fly.
// Whatever involves two fighters is done in the order of their ids, so their order in the game's array decides nothing.

#include "spritepipe/action/arena.hpp"

#include <bit>

#include "action/combat/melee.hpp"
#include "action/combat/missiles.hpp"
#include "action/combat/pairing.hpp"
#include "action/input/inputs.hpp"
#include "action/mover/mover.hpp"
#include "action/pose/cutscene.hpp"
#include "action/pose/pose.hpp"
#include "action/runner/buffer.hpp"

namespace spritepipe::action {
namespace {

// One tick at 50 Hz, so that the usual rates need one substep, and a long tick gives what short ones would.
constexpr std::int32_t longest_substep = 20'000;
// Bounds the work of one call, and keeps a tick's microseconds well inside 32 bits.
constexpr Microseconds longest_tick{10 * detail::second};

}  // namespace

struct Arena::Work {
  Work(const Templates& kept, View view) : templates(kept), roster(detail::Tables::of(templates), view) {}

  // `tick` is the whole tick's length in its first substep, and negative in the others.
  void run_substep(std::int32_t delta, std::int32_t tick) {
    executioners.clear();
    paired.clear();
    shooters.clear();
    for (std::uint32_t index = 0; index < roster.size(); ++index) {
      const detail::Actor actor = roster.actor(index);
      read_input(actor, delta, tick);
      const bool wants_execution = detail::find_request(actor, baked::Type::execution) != nullptr;
      if (wants_execution) {
        executioners.push_back(index);
      } else {
        update_fighter(actor, delta);
      }
      roster.note_position(index);
    }
    roster.sort_by_id(executioners);
    for (const std::uint32_t index : executioners) {
      const std::uint32_t victim = detail::attempt_execution(roster, roster.actor(index));
      if (victim != nobody) paired.push_back(victim);
    }
    for (const std::uint32_t index : executioners) {
      update_fighter(roster.actor(index), delta);
      roster.note_position(index);
    }
    roster.sort_by_id(paired);
    for (const std::uint32_t index : paired) detail::follow_partner(roster, roster.actor(index));
    melee.resolve(roster);
    roster.sort_by_id(shooters);
    for (const std::uint32_t index : shooters) detail::fly_missiles(roster, roster.actor(index), delta);
  }

  static void read_input(const detail::Actor& actor, std::int32_t delta, std::int32_t tick) {
    actor.self.body.position = detail::bounded(actor.self.body.position);
    actor.self.body.velocity = detail::bounded(actor.self.body.velocity);
    if (tick > 0) detail::advance_shake(actor.self, tick);
    if (!actor.scripted()) detail::follow_health(actor);
    if (actor.self.state.combat.dead) return;
    const detail::Requests requests = detail::read_intent(actor, delta, tick >= 0);
    for (std::size_t index = 0; index < requests.count; ++index) detail::offer(actor, requests.items[index]);
  }

  void update_fighter(const detail::Actor& actor, std::int32_t real_delta) {
    detail::State& state = actor.self.state;
    const std::int32_t delta = detail::advance_combat_timers(actor, real_delta);
    if (state.combat.pairing != detail::Pairing::none) paired.push_back(actor.index);
    if (state.combat.missile_count > 0) shooters.push_back(actor.index);
    if (delta == 0) return;
    if (state.pose.ragdoll_count > 0) {
      detail::move_fighter(actor, delta, {}, 0);
      detail::move_ragdoll(actor, delta);
      return;
    }
    if (actor.scripted()) {
      detail::play_cutscene(actor, delta);
    } else {
      detail::prepare_to_move(actor);
      const detail::ActionMotion motion = detail::advance_action(actor, delta);
      const std::int32_t control = detail::return_control(actor.self, delta);
      detail::move_fighter(actor, delta, motion, control);
      detail::age_requests(actor, delta);
    }
    if (state.input.dressed_set != state.input.set && actor.action() == nullptr)
      detail::dress_for_set(actor, actor.self);
    detail::update_limbs(actor);
    detail::follow_look(actor);
  }

  void apply_blow(const Blow& blow) {
    const std::uint32_t index = roster.find(blow.victim);
    if (index == nobody || !detail::can_be_hit(roster.actor(index))) return;
    const detail::Actor victim = roster.actor(index);
    const Vec3 from = detail::bounded(blow.from);
    const Vec3 direction = detail::resized(victim.over_ground(victim.self.body.position - from), pixel);
    const baked::Hit hit{.damage = std::clamp(blow.damage, 0, baked::word_limit),
                         .push = std::clamp(blow.push, 0, baked::word_limit),
                         .knocks_down = blow.knocks_down ? 1 : 0};
    detail::take_hit(victim, hit, {.from = from, .direction = direction});
  }

  // Far more than a fight needs, so that a tick which is busier than all before it allocates nothing either.
  void make_room(std::size_t fighters) {
    const std::size_t count = std::bit_ceil(fighters + 16);
    roster.output.events.reserve(8 * count);
    roster.output.cues.reserve(8 * count);
    roster.output.areas.reserve(2 * count);
    roster.output.hitboxes.reserve(2 * count);
    melee.reserve(2 * count);
    for (auto* indices : {&executioners, &paired, &shooters}) indices->reserve(count);
  }

  Templates templates;
  detail::Roster roster;
  detail::Melee melee;
  std::vector<std::uint32_t> executioners;
  std::vector<std::uint32_t> paired;
  std::vector<std::uint32_t> shooters;
};

Arena::Arena(const Templates& templates, View view) : work_(std::make_unique<Work>(templates, view)) {}
Arena::Arena(Arena&& other) noexcept = default;
Arena& Arena::operator=(Arena&& other) noexcept = default;
Arena::~Arena() = default;

Status Arena::step(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain,
                   Microseconds delta, std::span<const Blow> blows) noexcept {
  detail::StepOutput& output = work_->roster.output;
  output.events.clear();
  output.cues.clear();
  output.areas.clear();
  if (delta.count() < 0 || delta > longest_tick) return Status::invalid_argument;
  if (const Status status = work_->roster.assign(fighters, intents, terrain); status != Status::ok) return status;
  work_->make_room(fighters.size());
  const auto tick = static_cast<std::int32_t>(delta.count());
  work_->run_substep(std::min(tick, longest_substep), tick);
  for (const Blow& blow : blows) work_->apply_blow(blow);
  for (std::int32_t left = tick - longest_substep; left > 0; left -= longest_substep) {
    work_->run_substep(std::min(left, longest_substep), -1);
  }
  return Status::ok;
}

std::span<const FighterEvent> Arena::events() const noexcept { return work_->roster.output.events; }
std::span<const Cue> Arena::cues() const noexcept { return work_->roster.output.cues; }
std::span<const HitArea> Arena::hit_areas() const noexcept { return work_->roster.output.areas; }

}  // namespace spritepipe::action

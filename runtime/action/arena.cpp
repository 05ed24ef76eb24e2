// One tick of all fighters. A tick is cut into substeps, and each substep runs these stages:
// 1. Each fighter reads its input, runs its action and moves, against the others as they stood before
// (mover/crowd.hpp).
//    This changes nobody else, so the order does not matter. Hitboxes are only collected.
// 2. Those who asked for an execution were held back, because they need everyone else's position. They pick their
//    victims, and then move too.
// 3. Paired fighters are brought to their partners.
// 4. The hitboxes are resolved, all at once (combat/melee.hpp).
// 5. Missiles fly.
// 6. In the first substep, the game's blows land.
// The last three stages each find their hits first, so the tick can stop there while the game looks at them.
// Whatever involves two fighters is done in the order of their ids, so their order in the game's array decides nothing.

#include "spritepipe/action/arena.hpp"

#include <bit>

#include "action/combat/melee.hpp"
#include "action/combat/missiles.hpp"
#include "action/combat/pairing.hpp"
#include "action/input/inputs.hpp"
#include "action/mind/ai.hpp"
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
  Work(const Templates& kept, View view) : templates(kept), roster(detail::Tables::of(templates), view), crowd(view) {}

  // What the tick does next.
  enum class Stage { move, land_melee, land_missiles, land_blows, over };

  // Lands the strikes that wait, and finds those of the next stage.
  void run_stage() {
    switch (stage) {
      case Stage::move:
        substep = std::min(time_left, longest_substep);
        move_all(substep, is_first_substep ? time_left : -1);
        time_left -= substep;
        melee.find_hits(roster, strikes);
        stage = Stage::land_melee;
        break;
      case Stage::land_melee:
        melee.land_hits(roster, strikes);
        strikes.clear();
        roster.sort_by_id(shooters);
        missiles.fly(roster, shooters, substep, strikes);
        stage = Stage::land_missiles;
        break;
      case Stage::land_missiles:
        missiles.land_hits(roster, strikes);
        strikes.clear();
        find_blows();
        stage = Stage::land_blows;
        break;
      case Stage::land_blows:
        for (std::size_t number = 0; number < strikes.size(); ++number)
          land_blow(*aimed_blows[number], strikes[number]);
        strikes.clear();
        is_first_substep = false;
        stage = time_left > 0 ? Stage::move : Stage::over;
        break;
      case Stage::over: break;
    }
  }

  // For a tick that the game has left unfinished.
  void abandon_tick() {
    stage = Stage::over;
    strikes.clear();
    roster.output.hitboxes.clear();
  }

  void note_bodies() {
    if (!roster.tables().has_solid_bodies) return;
    crowd.begin(roster.size());
    for (std::uint32_t index = 0; index < roster.size(); ++index) {
      roster.prefetch_ahead(index);
      crowd.note(roster.actor(index));
    }
    crowd.finish();
  }

  // `tick` is the whole tick's length in its first substep, and negative in the others.
  void move_all(std::int32_t delta, std::int32_t tick) {
    note_bodies();
    executioners.clear();
    paired.clear();
    shooters.clear();
    for (std::uint32_t index = 0; index < roster.size(); ++index) {
      roster.prefetch_all_ahead(index);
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
  }

  static void read_input(const detail::Actor& actor, std::int32_t delta, std::int32_t tick) {
    actor.self.body.position = detail::bounded(actor.self.body.position);
    actor.self.body.velocity = detail::bounded(actor.self.body.velocity);
    if (tick > 0) detail::advance_shake(actor.self, tick);
    if (!actor.scripted()) detail::follow_health(actor);
    if (actor.self.state.combat.dead) return;
    const detail::Requests requests = detail::read_intent(actor, delta, tick >= 0);
    if (actor.scripted()) return;
    for (std::size_t index = 0; index < requests.count; ++index) detail::offer(actor, requests.items[index]);
  }

  void update_fighter(const detail::Actor& actor, std::int32_t real_delta) {
    detail::State& state = actor.self.state;
    const std::int32_t delta = detail::advance_combat_timers(actor, real_delta);
    if (state.combat.pairing != detail::Pairing::none) paired.push_back(actor.index);
    if (state.combat.missile_count > 0) shooters.push_back(actor.index);
    if (delta == 0) return;
    if (state.pose.ragdoll_count > 0) {
      detail::move_fighter(actor, crowd, delta, {}, 0);
      detail::move_ragdoll(actor, delta);
      return;
    }
    if (actor.scripted()) {
      detail::play_cutscene(actor, crowd, delta);
    } else {
      detail::prepare_to_move(actor);
      const detail::ActionMotion motion = detail::advance_action(actor, delta);
      const std::int32_t control = detail::return_control(actor.self, delta);
      detail::move_fighter(actor, crowd, delta, motion, control);
      detail::age_requests(actor, delta);
    }
    if (state.input.dressed_set != state.input.set && actor.action() == nullptr)
      detail::dress_for_set(actor, actor.self);
    detail::update_limbs(actor, delta);
    detail::follow_look(actor);
  }

  void find_blows() {
    aimed_blows.clear();
    if (!is_first_substep) return;
    for (const Blow& blow : blows) {
      const std::uint32_t index = roster.find(blow.victim);
      if (index == nobody || !detail::can_be_hit(roster.actor(index))) continue;
      aimed_blows.push_back(&blow);
      strikes.push_back({.victim = blow.victim, .damage = blow.damage, .flinches = blow.flinches});
    }
  }

  void land_blow(const Blow& blow, const Strike& strike) {
    const detail::Actor victim = roster.actor(roster.find(blow.victim));
    // An earlier blow may have felled it.
    if (!strike.lands || !detail::can_be_hit(victim)) return;
    const Vec3 from = detail::bounded(blow.from);
    const Vec3 direction = detail::resized(victim.over_ground(victim.self.body.position - from), pixel);
    const baked::Hit hit{.push = std::clamp(blow.push, 0, baked::word_limit), .knocks_down = blow.knocks_down ? 1 : 0};
    detail::take_hit(victim, hit, {.from = from, .direction = direction}, strike);
  }

  // Far more than a fight needs, so that a tick which is busier than all before it allocates nothing either.
  void make_room(std::size_t fighters) {
    const std::size_t count = std::bit_ceil(fighters + 16);
    roster.output.events.reserve(8 * count);
    roster.output.cues.reserve(8 * count);
    roster.output.areas.reserve(2 * count);
    roster.output.hitboxes.reserve(2 * count);
    melee.reserve(2 * count);
    missiles.reserve(2 * count);
    strikes.reserve(2 * count);
    aimed_blows.reserve(count);
    for (auto* indices : {&executioners, &paired, &shooters}) indices->reserve(count);
  }

  Templates templates;
  detail::Roster roster;
  detail::Crowd crowd;
  detail::Melee melee;
  detail::Missiles missiles;
  std::vector<std::uint32_t> executioners;
  std::vector<std::uint32_t> paired;
  std::vector<std::uint32_t> shooters;

  // The tick under way.
  Stage stage = Stage::over;
  std::int32_t time_left = 0;
  std::int32_t substep = 0;
  bool is_first_substep = true;
  std::span<const Blow> blows;
  std::vector<const Blow*> aimed_blows;  // One for each strike, while blows are landing.
  std::vector<Strike> strikes;
};

Arena::Arena(const Templates& templates, View view) : work_(std::make_unique<Work>(templates, view)) {}
Arena::Arena(Arena&& other) noexcept = default;
Arena& Arena::operator=(Arena&& other) noexcept = default;
Arena::~Arena() = default;

Status Arena::step(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain,
                   Microseconds delta, std::span<const Blow> blows) noexcept {
  const Status status = begin_step(fighters, intents, terrain, delta, blows);
  while (work_->stage != Work::Stage::over) work_->run_stage();
  return status;
}

Status Arena::begin_step(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain,
                         Microseconds delta, std::span<const Blow> blows) noexcept {
  work_->abandon_tick();
  detail::StepOutput& output = work_->roster.output;
  output.events.clear();
  output.cues.clear();
  output.areas.clear();
  if (delta.count() < 0 || delta > longest_tick) return Status::invalid_argument;
  if (const Status status = work_->roster.assign(fighters, intents, terrain); status != Status::ok) return status;
  work_->make_room(fighters.size());
  work_->stage = Work::Stage::move;
  work_->time_left = static_cast<std::int32_t>(delta.count());
  work_->is_first_substep = true;
  work_->blows = blows;
  return Status::ok;
}

std::span<Strike> Arena::next_strikes() noexcept {
  do {
    work_->run_stage();
  } while (work_->strikes.empty() && work_->stage != Work::Stage::over);
  return work_->strikes;
}

Status Arena::think(std::span<Fighter> fighters, std::span<Intent> intents, const Terrain& terrain, Microseconds delta,
                    std::uint32_t seed) noexcept {
  if (delta.count() < 0 || delta > longest_tick || intents.size() < fighters.size()) return Status::invalid_argument;
  work_->abandon_tick();
  detail::Roster& roster = work_->roster;
  if (const Status status = roster.assign(fighters, intents, terrain); status != Status::ok) return status;
  for (std::uint32_t index = 0; index < roster.size(); ++index) {
    roster.prefetch_ahead(index);
    fighters[index].body.position = roster.noted_position(index);
    const detail::Actor actor = roster.actor(index);
    if (actor.extension().ai.sight > 0)
      intents[index] = detail::think(roster, actor, static_cast<std::int32_t>(delta.count()), seed);
  }
  return Status::ok;
}

std::span<const FighterEvent> Arena::events() const noexcept { return work_->roster.output.events; }
std::span<const Cue> Arena::cues() const noexcept { return work_->roster.output.cues; }
std::span<const HitArea> Arena::hit_areas() const noexcept { return work_->roster.output.areas; }

}  // namespace spritepipe::action

#include "spritepipe/action/arena.hpp"

#include <bit>

#include "action/combat/bonds.hpp"
#include "action/combat/melee.hpp"
#include "action/combat/missiles.hpp"
#include "action/input/inputs.hpp"
#include "action/mover/mover.hpp"
#include "action/pose/pose.hpp"
#include "action/pose/scene.hpp"
#include "action/runner/buffer.hpp"

namespace spritepipe::action {
namespace {

// A longer tick is played as several, so that it gives what short ones would.
constexpr std::int32_t longest_beat = 20'000;
constexpr Microseconds longest_tick{10 * detail::second};

}  // namespace

struct Arena::Work {
  Work(const Templates& kept, View view) : templates(kept), roster(detail::Tables::of(templates), view) {}

  // `tick` is the whole tick's length in its first beat, and negative in the others.
  void play_beat(std::int32_t delta, std::int32_t tick) {
    executioners.clear();
    bonded.clear();
    archers.clear();
    for (std::uint32_t place = 0; place < roster.size(); ++place) {
      const detail::Actor actor = roster.actor(place);
      listen(actor, delta, tick);
      const bool wants_execution = detail::find_request(actor, baked::Type::execution) != nullptr;
      wants_execution ? executioners.push_back(place) : live(actor, delta);
      roster.note_position(place);
    }
    roster.sort_by_id(executioners);
    for (const std::uint32_t place : executioners) {
      const std::uint32_t victim = detail::attempt_execution(roster, roster.actor(place));
      if (victim != nobody) bonded.push_back(victim);
    }
    for (const std::uint32_t place : executioners) {
      live(roster.actor(place), delta);
      roster.note_position(place);
    }
    roster.sort_by_id(bonded);
    for (const std::uint32_t place : bonded) detail::follow_bond(roster, roster.actor(place));
    melee.resolve(roster);
    roster.sort_by_id(archers);
    for (const std::uint32_t place : archers) detail::fly_missiles(roster, roster.actor(place), delta);
  }

  static void listen(const detail::Actor& actor, std::int32_t delta, std::int32_t tick) {
    actor.self.body.position = detail::bounded(actor.self.body.position);
    actor.self.body.velocity = detail::bounded(actor.self.body.velocity);
    if (tick > 0) detail::pass_shake(actor.self, tick);
    if (!actor.scripted()) detail::follow_health(actor);
    if (actor.self.state.combat.dead) return;
    const detail::Requests requests = detail::read_intent(actor, delta, tick >= 0);
    for (std::size_t index = 0; index < requests.count; ++index) detail::offer(actor, requests.items[index]);
  }

  void live(const detail::Actor& actor, std::int32_t real_delta) {
    detail::State& state = actor.self.state;
    const std::int32_t delta = detail::pass_combat_time(actor, real_delta);
    if (state.combat.bond != detail::Bond::none) bonded.push_back(actor.place);
    if (state.combat.missile_count > 0) archers.push_back(actor.place);
    if (delta == 0) return;
    if (state.pose.ragdoll_count > 0) {
      detail::move_fighter(actor, delta, {}, 0);
      return detail::move_ragdoll(actor, delta);
    }
    if (actor.scripted()) {
      detail::play_scene(actor, delta);
    } else {
      detail::prepare_to_move(actor);
      const detail::Drive drive = detail::advance_action(actor, delta);
      detail::move_fighter(actor, delta, drive, detail::return_control(actor.self, delta));
      detail::age_requests(actor, delta);
    }
    if (state.input.dressed_set != state.input.set && actor.action() == nullptr)
      detail::dress_for_set(actor, actor.self);
    detail::place_limbs(actor);
    detail::follow_look(actor);
  }

  void deal(const Blow& blow) {
    const std::uint32_t place = roster.find(blow.victim);
    if (place == nobody || !detail::can_be_hit(roster.actor(place))) return;
    const detail::Actor victim = roster.actor(place);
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
    roster.report.events.reserve(8 * count);
    roster.report.cues.reserve(8 * count);
    roster.report.areas.reserve(2 * count);
    roster.report.strikes.reserve(2 * count);
    melee.reserve(2 * count);
    for (auto* places : {&executioners, &bonded, &archers}) places->reserve(count);
  }

  Templates templates;
  detail::Roster roster;
  detail::Melee melee;
  std::vector<std::uint32_t> executioners;
  std::vector<std::uint32_t> bonded;
  std::vector<std::uint32_t> archers;
};

Arena::Arena(const Templates& templates, View view) : work_(std::make_unique<Work>(templates, view)) {}
Arena::Arena(Arena&& other) noexcept = default;
Arena& Arena::operator=(Arena&& other) noexcept = default;
Arena::~Arena() = default;

Status Arena::step(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain,
                   Microseconds delta, std::span<const Blow> blows) noexcept {
  detail::Report& report = work_->roster.report;
  report.events.clear();
  report.cues.clear();
  report.areas.clear();
  if (delta.count() < 0 || delta > longest_tick) return Status::invalid_argument;
  if (const Status status = work_->roster.enrol(fighters, intents, terrain); status != Status::ok) return status;
  work_->make_room(fighters.size());
  const auto tick = static_cast<std::int32_t>(delta.count());
  work_->play_beat(std::min(tick, longest_beat), tick);
  for (const Blow& blow : blows) work_->deal(blow);
  for (std::int32_t left = tick - longest_beat; left > 0; left -= longest_beat) {
    work_->play_beat(std::min(left, longest_beat), -1);
  }
  return Status::ok;
}

std::span<const FighterEvent> Arena::events() const noexcept { return work_->roster.report.events; }
std::span<const Cue> Arena::cues() const noexcept { return work_->roster.report.cues; }
std::span<const HitArea> Arena::hit_areas() const noexcept { return work_->roster.report.areas; }

}  // namespace spritepipe::action

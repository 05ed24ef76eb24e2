#include "action/combat/missiles.hpp"

#include "action/combat/harm.hpp"
#include "action/combat/shapes.hpp"

namespace spritepipe::action::detail {
namespace {

std::uint32_t first_in_way(Roster& roster, const Actor& archer, const Box& path, Vec3 start) {
  const Fixed extent = roster.tables().hurt_extent;
  std::uint32_t best = nobody;
  std::pair<Fixed, std::uint32_t> least;
  roster.neighbours().each_in(grown(path, {extent, extent, extent}), [&](std::uint32_t place) {
    const Actor victim = roster.actor(place);
    if (!are_foes(archer.self, victim.self) || !can_be_hit(victim)) return;
    const Box target = grown(hurt_box_of(victim), forgiveness(archer.kind.defence, victim.kind.defence));
    const std::pair rank{length(nearest_in(target, start) - start), victim.self.id};
    if (!overlap(path, target) || (best != nobody && rank > least)) return;
    best = place;
    least = rank;
  });
  return best;
}

// Returns whether it flies on.
bool fly_one(Roster& roster, const Actor& archer, Missile& missile, std::int32_t delta) {
  const auto& hit = archer.tables.at<baked::Hit>(missile.hit);
  const Vec3 start = missile.position;
  const Vec3 half{hit.half_depth, hit.half_depth, (hit.high - hit.low) / 2};
  Body tip{.position = start, .size = {2, 2, 2}};
  const bool free = slide_to(archer.terrain, tip, start + scaled(missile.velocity, delta, second), true);
  missile.position = tip.position;
  count_down(missile.life, delta);
  const Box path = joined(around(start, half), around(missile.position, half));
  archer.report.areas.push_back({archer.self.id, path});
  const std::uint32_t place = first_in_way(roster, archer, path, start);
  if (place == nobody) return free && missile.life > 0;
  const Actor victim = roster.actor(place);
  const Vec3 direction = resized(level(missile.velocity), pixel);
  take_hit(victim, hit,
           {archer.self.id, baked::none, victim.self.body.position - direction, direction, missile.position});
  return false;
}

}  // namespace

void shoot(const Actor& archer, const Strike& strike) {
  const auto& hit = archer.tables.at<baked::Hit>(strike.hit);
  CombatState& combat = archer.self.state.combat;
  const Vec3 position = archer.self.body.position;
  Vec3 way = turned(Vec3{pixel, 0, 0}, strike.heading);
  if (archer.intent.focus == Focus::lock) {
    // The target is where a foe stands, so the missile flies from foot to foot at its own height.
    const Vec3 to_target = bounded(archer.intent.target) - position;
    const Vec3 ahead = unturned(to_target, strike.heading);
    if (ahead.x > std::max(std::abs(ahead.y), std::abs(ahead.h))) way = to_target;
  }
  if (combat.missile_count == combat.missiles.size()) {
    std::shift_left(combat.missiles.begin(), combat.missiles.end(), 1);
    --combat.missile_count;
  }
  combat.missiles[combat.missile_count++] = {position + Vec3{0, 0, (hit.low + hit.high) / 2},
                                             resized(way, hit.missile_speed), hit.missile_life, strike.hit};
}

void fly_missiles(Roster& roster, const Actor& archer, std::int32_t delta) {
  CombatState& combat = archer.self.state.combat;
  std::uint8_t kept = 0;
  for (Missile missile : std::span(combat.missiles).first(combat.missile_count)) {
    if (fly_one(roster, archer, missile, delta)) combat.missiles[kept++] = missile;
  }
  std::fill(combat.missiles.begin() + kept, combat.missiles.end(), Missile{});
  combat.missile_count = kept;
}

}  // namespace spritepipe::action::detail

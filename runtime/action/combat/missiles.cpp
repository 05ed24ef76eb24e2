#include "action/combat/missiles.hpp"

#include "action/combat/damage.hpp"
#include "action/combat/shapes.hpp"

namespace spritepipe::action::detail {
namespace {

std::uint32_t first_in_way(Roster& roster, const Actor& shooter, const Box& path, Vec3 start) {
  const Fixed extent = roster.tables().hurt_extent;
  std::uint32_t best = nobody;
  std::pair<Fixed, std::uint32_t> least;
  roster.spatial_hash().each_in(grown(path, {extent, extent, extent}), [&](std::uint32_t index) {
    const Actor victim = roster.actor(index);
    if (!are_foes(shooter.self, victim.self) || !can_be_hit(victim)) return;
    const Box target = grown(hurt_box_of(victim), hit_margin(shooter.kind.defence, victim.kind.defence));
    const std::pair rank{length(nearest_in(target, start) - start), victim.self.id};
    if (!overlap(path, target) || (best != nobody && rank > least)) return;
    best = index;
    least = rank;
  });
  return best;
}

// Returns whether it flies on.
bool fly_one(Roster& roster, const Actor& shooter, Missile& missile, std::int32_t delta) {
  const auto& hit = shooter.tables.at<baked::Hit>(missile.hit);
  const Vec3 start = missile.position;
  const Vec3 half{hit.half_depth, hit.half_depth, (hit.high - hit.low) / 2};
  // Walls stop only the tip, a box of 2/256 of a pixel, while foes are hit by the missile's whole size.
  Body tip{.position = start, .size = {2, 2, 2}};
  const bool free = slide_to(shooter.terrain, tip, start + scaled(missile.velocity, delta, second), true);
  missile.position = tip.position;
  count_down(missile.life, delta);
  const Box path = joined(around(start, half), around(missile.position, half));
  shooter.output.areas.push_back({shooter.self.id, path});
  const std::uint32_t index = first_in_way(roster, shooter, path, start);
  if (index == nobody) return free && missile.life > 0;
  const Actor victim = roster.actor(index);
  const Vec3 direction = resized(horizontal(missile.velocity), pixel);
  take_hit(victim, hit,
           {shooter.self.id, baked::none, victim.self.body.position - direction, direction, missile.position});
  return false;
}

}  // namespace

void shoot(const Actor& shooter, const Hitbox& hitbox) {
  const auto& hit = shooter.tables.at<baked::Hit>(hitbox.hit);
  CombatState& combat = shooter.self.state.combat;
  const Vec3 position = shooter.self.body.position;
  Vec3 way = to_world(Vec3{pixel, 0, 0}, hitbox.heading);
  if (shooter.intent.focus == Focus::lock) {
    // The target is where a foe stands, so the missile flies from foot to foot at its own height.
    const Vec3 to_target = bounded(shooter.intent.target) - position;
    const Vec3 ahead = to_local(to_target, hitbox.heading);
    const bool within_45_degrees = ahead.x > std::max(std::abs(ahead.y), std::abs(ahead.h));
    if (within_45_degrees) way = to_target;
  }
  if (combat.missile_count == combat.missiles.size()) {
    std::shift_left(combat.missiles.begin(), combat.missiles.end(), 1);
    --combat.missile_count;
  }
  combat.missiles[combat.missile_count++] = {position + Vec3{0, 0, (hit.low + hit.high) / 2},
                                             resized(way, hit.missile_speed), hit.missile_life, hitbox.hit};
}

void fly_missiles(Roster& roster, const Actor& shooter, std::int32_t delta) {
  CombatState& combat = shooter.self.state.combat;
  std::uint8_t kept = 0;
  for (Missile missile : std::span(combat.missiles).first(combat.missile_count)) {
    const bool flies_on = fly_one(roster, shooter, missile, delta);
    if (flies_on) combat.missiles[kept++] = missile;
  }
  std::fill(combat.missiles.begin() + kept, combat.missiles.end(), Missile{});
  combat.missile_count = kept;
}

}  // namespace spritepipe::action::detail

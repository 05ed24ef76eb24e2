#include "action/combat/missiles.hpp"

#include "action/combat/shapes.hpp"

namespace spritepipe::action::detail {
namespace {

std::uint32_t first_in_way(Roster& roster, const Actor& shooter, const Box& path, Vec3 start, bool stops_at_walls) {
  const Fixed extent = roster.tables().hurt_extent;
  std::uint32_t best = nobody;
  std::pair<Fixed, std::uint32_t> least;
  roster.spatial_hash().each_in(grown(path, {extent, extent, extent}), [&](std::uint32_t index) {
    if (!roster.are_foes(shooter.index, index)) return;
    const Actor victim = roster.actor(index);
    if (!can_be_hit(victim)) return;
    const Box target = grown(hurt_box_of(victim), hit_margin(shooter.kind.defence, victim.kind.defence));
    const std::pair rank{length(nearest_in(target, start) - start), victim.self.id};
    if (!overlap(path, target) || (best != nobody && rank > least)) return;
    // Margins, and a missile's own size, reach through a thin wall.
    const Box body = bounds(victim.self.body);
    if (stops_at_walls &&
        !is_clear_between(shooter.terrain, start, nearest_in({body.low, body.high - Vec3{1, 1, 1}}, start)))
      return;
    best = index;
    least = rank;
  });
  return best;
}

// Returns whether the terrain let it go the whole way.
bool move_missile(const Actor& shooter, Missile& missile, std::int32_t delta) {
  const Fixed gravity = shooter.tables.extension<baked::HitExtension>(missile.hit).missile_gravity;
  const Vec3 before = missile.velocity;
  missile.velocity.h = bounded(std::int64_t{before.h} - scaled(gravity, delta, second));
  // The mean of the two velocities makes the path an exact parabola.
  const Vec3 way = scaled(before + missile.velocity, delta, 2 * second);
  // Walls stop only the tip, a box of 2/256 of a pixel, while foes are hit by the missile's whole size. What falls also
  // lands on one-way platforms.
  Body tip{.position = missile.position, .size = {2, 2, 2}};
  const bool free = slide_to(shooter.terrain, tip, missile.position + way, gravity == 0);
  missile.position = tip.position;
  count_down(missile.life, delta);
  return free;
}

void strike_with(const Missile& missile, const Actor& shooter, const Actor& victim, const Strike& strike) {
  const Tables& tables = shooter.tables;
  const Vec3 direction = resized(horizontal(missile.velocity), pixel);
  const Impact impact{.attacker = shooter.self.id,
                      .from = victim.self.body.position - direction,
                      .direction = direction,
                      .point = missile.position,
                      .stun = tables.extension<baked::HitExtension>(missile.hit).stun,
                      .attack = tables.text(tables.at<baked::Action>(missile.action).name)};
  take_hit(victim, tables.at<baked::Hit>(missile.hit), impact, strike);
}

void report_landing(const Actor& shooter, const Missile& missile, std::uint32_t victim_id, bool met_terrain) {
  shooter.output.events.push_back({EventType::missile_landed, shooter.self.id, victim_id, met_terrain ? 1 : 0,
                                   kind_of(shooter.tables, missile), missile.position});
  shooter.emit_cues(shooter.tables.extension<baked::HitExtension>(missile.hit).landing_cues,
                    {.fighter = shooter.self.id,
                     .victim = victim_id,
                     .position = missile.position,
                     .direction = resized(missile.velocity, pixel)});
}

void drop_spent_missiles(CombatState& combat) {
  const auto is_spent = [](const Missile& missile) { return missile.life == 0; };
  const auto end = std::remove_if(combat.missiles.begin(), combat.missiles.end(), is_spent);
  std::fill(end, combat.missiles.end(), Missile{});
  combat.missile_count = static_cast<std::uint8_t>(end - combat.missiles.begin());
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
  const Fixed lift = shooter.tables.extension<baked::HitExtension>(hitbox.hit).missile_lift;
  combat.missiles[combat.missile_count++] = {position + Vec3{0, 0, (hit.low + hit.high) / 2},
                                             resized(way, hit.missile_speed) + Vec3{0, 0, lift},
                                             std::max(hit.missile_life, 1), hitbox.hit, hitbox.action};
}

std::string_view kind_of(const Tables& tables, const Missile& missile) {
  const std::string_view kind = tables.text(tables.extension<baked::HitExtension>(missile.hit).missile_kind);
  return kind.empty() ? tables.text(tables.at<baked::Action>(missile.action).name) : kind;
}

void Missiles::fly(Roster& roster, std::span<const std::uint32_t> shooters, std::int32_t delta,
                   std::vector<Strike>& strikes) {
  flights_.clear();
  for (const std::uint32_t index : shooters) {
    const Actor shooter = roster.actor(index);
    CombatState& combat = shooter.self.state.combat;
    for (std::uint32_t number = 0; number < combat.missile_count; ++number) {
      Missile& missile = combat.missiles[number];
      const auto& hit = shooter.tables.at<baked::Hit>(missile.hit);
      const Vec3 start = missile.position;
      const bool free = move_missile(shooter, missile, delta);
      const Vec3 half{hit.half_depth, hit.half_depth, (hit.high - hit.low) / 2};
      const Box path = joined(around(start, half), around(missile.position, half));
      shooter.output.areas.push_back({shooter.self.id, path});
      const bool stops_at_walls = shooter.tables.extension<baked::HitExtension>(missile.hit).stops_at_walls != 0;
      const std::uint32_t victim = first_in_way(roster, shooter, path, start, stops_at_walls);
      flights_.push_back({index, victim, number, !free});
      if (victim != nobody) strikes.push_back(strike_of(shooter, missile.action, missile.hit, roster.id_at(victim)));
    }
  }
}

void Missiles::land_hits(Roster& roster, std::span<const Strike> strikes) {
  std::size_t next_strike = 0;
  for (const Flight& flight : flights_) {
    const Actor shooter = roster.actor(flight.shooter);
    Missile& missile = shooter.self.state.combat.missiles[flight.number];
    const Strike* strike = flight.victim == nobody ? nullptr : &strikes[next_strike++];
    // An earlier missile may have felled the victim, and then this one flies on.
    const bool meets_victim = strike != nullptr && can_be_hit(roster.actor(flight.victim));
    if (meets_victim && strike->lands) strike_with(missile, shooter, roster.actor(flight.victim), *strike);
    if (meets_victim || flight.met_terrain) missile.life = 0;
    if (missile.life > 0) continue;
    report_landing(shooter, missile, meets_victim ? roster.id_at(flight.victim) : nobody,
                   flight.met_terrain && !meets_victim);
  }
  for (const Flight& flight : flights_) drop_spent_missiles(roster.actor(flight.shooter).self.state.combat);
}

}  // namespace spritepipe::action::detail

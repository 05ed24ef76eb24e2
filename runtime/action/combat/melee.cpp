#include "action/combat/melee.hpp"

#include <tuple>

#include "action/combat/missiles.hpp"
#include "action/combat/shapes.hpp"
#include "action/mover/mover.hpp"

namespace spritepipe::action::detail {
namespace {

bool has_taken(const Fighter& victim, std::uint32_t attacker, std::uint32_t move_serial) {
  const auto& taken_hits = victim.state.combat.taken_hits;
  return std::any_of(taken_hits.begin(), taken_hits.end(), [&](const TakenHit& entry) {
    return entry.attacker == attacker && entry.move_serial == move_serial;
  });
}

// Fails when every entry is held by a move that is still live: forgetting one would let it hit again.
bool remember_hit(Roster& roster, Fighter& victim, const TakenHit& taken) {
  for (TakenHit& entry : victim.state.combat.taken_hits) {
    const std::uint32_t index = entry.move_serial == 0 ? nobody : roster.find(entry.attacker);
    if (index != nobody) {
      const Actor attacker = roster.actor(index);
      if (attacker.self.state.run.move_serial == entry.move_serial && attacker.phase() == Phase::active) continue;
    }
    entry = taken;
    return true;
  }
  return false;
}

Impact impact_of(const Actor& attacker, const Hitbox& hitbox, const Actor& victim, const Box& area) {
  const Vec3 from = attacker.self.body.position;
  const Vec3 away = attacker.over_ground(victim.self.body.position - from);
  const bool sweeps = attacker.tables.at<baked::Hit>(hitbox.hit).shape == baked::Shape::sector;
  // A sweep, or a hit on someone behind, pushes away from the attacker. Any other pushes along its heading.
  const bool by_position = away != Vec3{} && (sweeps || to_local(away, hitbox.heading).x < 0);
  return {attacker.self.id, hitbox.action, from,
          by_position ? resized(away, pixel) : to_world(Vec3{pixel, 0, 0}, hitbox.heading),
          nearest_in(area, middle(hurt_box_of(victim)))};
}

}  // namespace

void Melee::gather(Roster& roster, std::uint32_t number) {
  const Hitbox& hitbox = roster.output.hitboxes[number];
  const Actor attacker = roster.actor(hitbox.attacker);
  const auto& hit = attacker.tables.at<baked::Hit>(hitbox.hit);
  const Vec3 position = attacker.self.body.position;
  const auto touch = [&](const Actor& victim, const Box& area) {
    contacts_.push_back({victim.index, victim.self.id, number, impact_of(attacker, hitbox, victim, area)});
  };
  if (attacker.tables.at<baked::Action>(hitbox.action).type == baked::Type::execution) {
    if (attacker.condition() != Condition::executing) return;
    const Actor victim = roster.actor(roster.find(attacker.self.state.combat.partner));
    return touch(victim, hurt_box_of(victim));
  }
  if (hit.shape == baked::Shape::missile) return shoot(attacker, hitbox);

  const Box area = shifted(hitbox_bounds(hit, hitbox), position);
  roster.output.areas.push_back({attacker.self.id, area});
  const Fixed extent = roster.tables().hurt_extent;
  roster.spatial_hash().each_in(grown(area, {extent, extent, extent}), [&](std::uint32_t index) {
    const Actor victim = roster.actor(index);
    if (!are_foes(attacker.self, victim.self) || !can_be_hit(victim)) return;
    if (has_taken(victim.self, attacker.self.id, hitbox.move_serial)) return;
    const Box target = grown(hurt_box_of(victim), hit_margin(attacker.kind.defence, victim.kind.defence));
    if (hitbox_touches(hit, hitbox, shifted(target, Vec3{} - position))) touch(victim, area);
  });
}

void Melee::resolve(Roster& roster) {
  const std::vector<Hitbox>& hitboxes = roster.output.hitboxes;
  contacts_.clear();
  for (std::uint32_t number = 0; number < hitboxes.size(); ++number) gather(roster, number);
  std::sort(contacts_.begin(), contacts_.end(), [](const Contact& a, const Contact& b) {
    return std::tie(a.victim_id, a.impact.attacker, a.hitbox) < std::tie(b.victim_id, b.impact.attacker, b.hitbox);
  });

  for (Contact& contact : contacts_) {
    const Hitbox& hitbox = hitboxes[contact.hitbox];
    const Actor victim = roster.actor(contact.victim);
    const TakenHit taken{contact.impact.attacker, hitbox.move_serial};
    if (victim.self.state.combat.dead || has_taken(victim.self, taken.attacker, taken.move_serial)) continue;
    const bool remembered = remember_hit(roster, victim.self, taken);
    if (!remembered) continue;
    const auto& hit = victim.tables.at<baked::Hit>(hitbox.hit);
    contact.landed = take_hit(victim, hit, contact.impact);
    start_hit_stop(roster.actor(hitbox.attacker).self, hit);
  }
  // Last, so that an attacker who was itself interrupted stays where that left it.
  for (const Contact& contact : contacts_) {
    const Hitbox& hitbox = hitboxes[contact.hitbox];
    const Actor attacker = roster.actor(hitbox.attacker);
    const auto& hit = attacker.tables.at<baked::Hit>(hitbox.hit);
    const bool drags = roster.actor(contact.victim).self.state.combat.pairing == Pairing::dragged;
    if (contact.landed && drags && hit.knock_back == baked::KnockBack::advance &&
        attacker.self.state.run.action == hitbox.action) {
      start_push(attacker.self, to_world(Vec3{hit.push, 0, 0}, hitbox.heading), attacker.kind.defence.push_time);
    }
  }
  roster.output.hitboxes.clear();
}

}  // namespace spritepipe::action::detail

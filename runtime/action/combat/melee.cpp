#include "action/combat/melee.hpp"

#include <tuple>

#include "action/combat/missiles.hpp"
#include "action/combat/shapes.hpp"
#include "action/mover/mover.hpp"

namespace spritepipe::action::detail {
namespace {

// A swing hits each victim once, and the state has no room for every pair. So a victim lists the live moves that have
// hit it, and when its list is full the attacker marks the victim instead, by one of a few bits. Only a victim whose id
// has the same bit as one that this very swing marked on an earlier substep is passed over wrongly.
struct VictimBit {
  std::size_t word;
  std::uint32_t mask;
};

VictimBit bit_of(const Fighter& victim) {
  constexpr std::size_t words = UnlistedVictims{}.bits.size();
  return {victim.id / 32 % words, 1U << victim.id % 32};
}

bool has_taken(const Fighter& victim, const Fighter& attacker, std::uint32_t move_serial) {
  const UnlistedVictims& unlisted = attacker.state.combat.unlisted;
  const VictimBit bit = bit_of(victim);
  if (unlisted.move_serial == move_serial && (unlisted.bits[bit.word] & bit.mask) != 0) return true;
  const auto& taken_hits = victim.state.combat.taken_hits;
  return std::any_of(taken_hits.begin(), taken_hits.end(), [&](const TakenHit& entry) {
    return entry.attacker == attacker.id && entry.move_serial == move_serial;
  });
}

bool is_live(Roster& roster, const TakenHit& entry) {
  const std::uint32_t index = entry.move_serial == 0 ? nobody : roster.find(entry.attacker);
  if (index == nobody) return false;
  const Actor attacker = roster.actor(index);
  return attacker.self.state.run.move_serial == entry.move_serial && attacker.phase() == Phase::active;
}

void remember_hit(Roster& roster, Fighter& victim, Fighter& attacker, std::uint32_t move_serial) {
  for (TakenHit& entry : victim.state.combat.taken_hits) {
    if (is_live(roster, entry)) continue;
    entry = {attacker.id, move_serial};
    return;
  }
  UnlistedVictims& unlisted = attacker.state.combat.unlisted;
  if (unlisted.move_serial != move_serial) unlisted = {move_serial};
  const VictimBit bit = bit_of(victim);
  unlisted.bits[bit.word] |= bit.mask;
}

// A blow passes if there is a free line from the attacker to the victim, at the top or the middle of the heights at
// which their shapes meet. So it goes over a low wall, and not through a high one.
bool passes_terrain(const Actor& attacker, const Actor& victim, const Box& area, const Box& target) {
  const auto point_in = [](const Body& body, Fixed height) {
    const Fixed within = std::clamp(height - body.position.h, 0, std::max(body.size.h - 1, 0));
    return body.position + Vec3{0, 0, within};
  };
  const auto is_clear_at = [&](Fixed height) {
    return is_clear_between(attacker.terrain, point_in(attacker.self.body, height), point_in(victim.self.body, height));
  };
  const Fixed top = std::min(area.high.h, target.high.h) - 1;
  return is_clear_at(top) || is_clear_at(top / 2 + std::max(area.low.h, target.low.h) / 2);
}

Impact impact_of(const Actor& attacker, const Hitbox& hitbox, const Actor& victim, const Box& area) {
  const Vec3 from = attacker.self.body.position;
  const Vec3 away = attacker.over_ground(victim.self.body.position - from);
  const bool sweeps = attacker.tables.at<baked::Hit>(hitbox.hit).shape == baked::Shape::sector;
  // A sweep, or a hit on someone behind, pushes away from the attacker. Any other pushes along its heading.
  const bool by_position = away != Vec3{} && (sweeps || to_local(away, hitbox.heading).x < 0);
  return {attacker.self.id,
          hitbox.action,
          from,
          by_position ? resized(away, pixel) : to_world(Vec3{pixel, 0, 0}, hitbox.heading),
          nearest_in(area, middle(hurt_box_of(victim))),
          attacker.tables.extension<baked::HitExtension>(hitbox.hit).stun,
          attacker.tables.text(attacker.tables.at<baked::Action>(hitbox.action).name)};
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
  const bool stops_at_walls = attacker.tables.extension<baked::HitExtension>(hitbox.hit).stops_at_walls != 0;
  const Fixed extent = roster.tables().hurt_extent;
  roster.spatial_hash().each_in(grown(area, {extent, extent, extent}), [&](std::uint32_t index) {
    if (!roster.are_foes(attacker.index, index)) return;
    const Actor victim = roster.actor(index);
    if (!can_be_hit(victim)) return;
    if (has_taken(victim.self, attacker.self, hitbox.move_serial)) return;
    const Box target = grown(hurt_box_of(victim), hit_margin(attacker.kind.defence, victim.kind.defence));
    if (!hitbox_touches(hit, hitbox, shifted(target, Vec3{} - position))) return;
    if (!stops_at_walls || passes_terrain(attacker, victim, area, target)) touch(victim, area);
  });
}

void Melee::find_hits(Roster& roster, std::vector<Strike>& strikes) {
  const std::vector<Hitbox>& hitboxes = roster.output.hitboxes;
  contacts_.clear();
  for (std::uint32_t number = 0; number < hitboxes.size(); ++number) gather(roster, number);
  std::sort(contacts_.begin(), contacts_.end(), [](const Contact& a, const Contact& b) {
    return std::tie(a.victim_id, a.impact.attacker, a.hitbox) < std::tie(b.victim_id, b.impact.attacker, b.hitbox);
  });

  // A move may have had several boxes in this substep.
  const auto same_swing = [&](const Contact& a, const Contact& b) {
    return a.victim == b.victim && a.impact.attacker == b.impact.attacker &&
           hitboxes[a.hitbox].move_serial == hitboxes[b.hitbox].move_serial;
  };
  contacts_.erase(std::unique(contacts_.begin(), contacts_.end(), same_swing), contacts_.end());
  for (const Contact& contact : contacts_) {
    const Hitbox& hitbox = hitboxes[contact.hitbox];
    strikes.push_back(strike_of(roster.actor(hitbox.attacker), hitbox.action, hitbox.hit, contact.victim_id));
  }
}

void Melee::land_hits(Roster& roster, std::span<const Strike> strikes) {
  const std::vector<Hitbox>& hitboxes = roster.output.hitboxes;
  for (std::size_t number = 0; number < contacts_.size(); ++number) {
    Contact& contact = contacts_[number];
    const Hitbox& hitbox = hitboxes[contact.hitbox];
    const Actor victim = roster.actor(contact.victim);
    Fighter& attacker = roster.actor(hitbox.attacker).self;
    if (victim.self.state.combat.dead) continue;
    remember_hit(roster, victim.self, attacker, hitbox.move_serial);
    if (!strikes[number].lands) continue;
    const auto& hit = victim.tables.at<baked::Hit>(hitbox.hit);
    contact.landed = take_hit(victim, hit, contact.impact, strikes[number]);

    if (strikes[number].flinches) start_hit_stop(attacker, hit);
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

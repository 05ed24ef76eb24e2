#include "action/combat/melee.hpp"

#include <tuple>

#include "action/combat/missiles.hpp"
#include "action/combat/shapes.hpp"
#include "action/mover/mover.hpp"

namespace spritepipe::action::detail {
namespace {

bool has_taken(const Fighter& victim, std::uint32_t attacker, std::uint32_t swing) {
  const auto& struck = victim.state.combat.struck;
  return std::any_of(struck.begin(), struck.end(),
                     [&](const Struck& entry) { return entry.attacker == attacker && entry.swing == swing; });
}

// Fails when every entry is held by a swing that is still live: forgetting one would let it hit again.
bool remember_swing(Roster& roster, Fighter& victim, const Struck& swing) {
  for (Struck& entry : victim.state.combat.struck) {
    const std::uint32_t place = entry.swing == 0 ? nobody : roster.find(entry.attacker);
    if (place != nobody) {
      const Actor attacker = roster.actor(place);
      if (attacker.self.state.run.swing == entry.swing && attacker.phase() == Phase::active) continue;
    }
    entry = swing;
    return true;
  }
  return false;
}

Impact impact_of(const Actor& attacker, const Strike& strike, const Actor& victim, const Box& area) {
  const Vec3 from = attacker.self.body.position;
  const Vec3 away = attacker.over_ground(victim.self.body.position - from);
  const bool sweeps = attacker.tables.at<baked::Hit>(strike.hit).shape == baked::Shape::sector;
  const bool by_position = away != Vec3{} && (sweeps || unturned(away, strike.heading).x < 0);
  return {attacker.self.id, strike.action, from,
          by_position ? resized(away, pixel) : turned(Vec3{pixel, 0, 0}, strike.heading),
          nearest_in(area, middle(hurt_box_of(victim)))};
}

}  // namespace

void Melee::gather(Roster& roster, std::uint32_t number) {
  const Strike& strike = roster.report.strikes[number];
  const Actor attacker = roster.actor(strike.attacker);
  const auto& hit = attacker.tables.at<baked::Hit>(strike.hit);
  const Vec3 position = attacker.self.body.position;
  const auto touch = [&](const Actor& victim, const Box& area) {
    contacts_.push_back({victim.place, victim.self.id, number, impact_of(attacker, strike, victim, area)});
  };
  if (attacker.tables.at<baked::Action>(strike.action).type == baked::Type::execution) {
    if (attacker.condition() != Condition::executing) return;
    const Actor victim = roster.actor(roster.find(attacker.self.state.combat.partner));
    return touch(victim, hurt_box_of(victim));
  }
  if (hit.shape == baked::Shape::missile) return shoot(attacker, strike);

  const Box area = shifted(strike_bounds(hit, strike), position);
  roster.report.areas.push_back({attacker.self.id, area});
  const Fixed extent = roster.tables().hurt_extent;
  roster.neighbours().each_in(grown(area, {extent, extent, extent}), [&](std::uint32_t place) {
    const Actor victim = roster.actor(place);
    if (!are_foes(attacker.self, victim.self) || !can_be_hit(victim)) return;
    if (has_taken(victim.self, attacker.self.id, strike.swing)) return;
    const Box target = grown(hurt_box_of(victim), forgiveness(attacker.kind.defence, victim.kind.defence));
    if (strike_touches(hit, strike, shifted(target, Vec3{} - position))) touch(victim, area);
  });
}

void Melee::resolve(Roster& roster) {
  const std::vector<Strike>& strikes = roster.report.strikes;
  contacts_.clear();
  for (std::uint32_t number = 0; number < strikes.size(); ++number) gather(roster, number);
  std::sort(contacts_.begin(), contacts_.end(), [](const Contact& a, const Contact& b) {
    return std::tie(a.victim_id, a.impact.attacker, a.strike) < std::tie(b.victim_id, b.impact.attacker, b.strike);
  });

  for (Contact& contact : contacts_) {
    const Strike& strike = strikes[contact.strike];
    const Actor victim = roster.actor(contact.victim);
    const Struck swing{contact.impact.attacker, strike.swing};
    if (victim.self.state.combat.dead || has_taken(victim.self, swing.attacker, swing.swing)) continue;
    if (!remember_swing(roster, victim.self, swing)) continue;
    const auto& hit = victim.tables.at<baked::Hit>(strike.hit);
    contact.landed = take_hit(victim, hit, contact.impact);
    stop_clock(roster.actor(strike.attacker).self, hit);
  }
  // Last, so that an attacker who was itself interrupted stays where that left it.
  for (const Contact& contact : contacts_) {
    const Strike& strike = strikes[contact.strike];
    const Actor attacker = roster.actor(strike.attacker);
    const auto& hit = attacker.tables.at<baked::Hit>(strike.hit);
    const bool drags = roster.actor(contact.victim).self.state.combat.bond == Bond::dragged;
    if (contact.landed && drags && hit.knock_back == baked::KnockBack::advance &&
        attacker.self.state.run.action == strike.action) {
      shove(attacker.self, turned(Vec3{hit.push, 0, 0}, strike.heading), attacker.kind.defence.push_time);
    }
  }
  roster.report.strikes.clear();
}

}  // namespace spritepipe::action::detail

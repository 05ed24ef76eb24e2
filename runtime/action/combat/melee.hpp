#pragma once

#include "action/combat/damage.hpp"
#include "action/combat/roster.hpp"

namespace spritepipe::action::detail {

// Resolves a substep's hitboxes in three passes, so that the outcome does not depend on who comes first:
// 1. Find every contact of a hitbox with a hurt box, changing nobody. Two who hit each other at once are thus both
//    hurt, although each hit interrupts the other's attack.
// 2. Once the game has had its say, apply the contacts, sorted by the ids of victim and attacker. A victim remembers
// the moves that have hit it, so a
//    hitbox that stays live for many ticks hits it once.
// 3. Move forward the attackers whose hits drag their victims.
class Melee {
 public:
  void reserve(std::size_t contacts) { contacts_.reserve(contacts); }
  // Pass 1. It adds a strike for each contact.
  void find_hits(Roster& roster, std::vector<Strike>& strikes);
  // Passes 2 and 3, with those strikes.
  void land_hits(Roster& roster, std::span<const Strike> strikes);

 private:
  struct Contact {
    std::uint32_t victim = 0;  // An index into the step's fighters.
    std::uint32_t victim_id = 0;
    std::uint32_t hitbox = 0;
    Impact impact;
    bool landed = false;
  };

  void gather(Roster& roster, std::uint32_t number);

  std::vector<Contact> contacts_;
};

}  // namespace spritepipe::action::detail

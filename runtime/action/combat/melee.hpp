#pragma once

#include "action/combat/harm.hpp"
#include "action/combat/roster.hpp"

namespace spritepipe::action::detail {

// Finds all that the tick's strikes touch before any of them lands, so that a trade of blows hurts both.
class Melee {
 public:
  void reserve(std::size_t contacts) { contacts_.reserve(contacts); }
  void resolve(Roster& roster);

 private:
  struct Contact {
    std::uint32_t victim = 0;  // A place.
    std::uint32_t victim_id = 0;
    std::uint32_t strike = 0;
    Impact impact;
    bool landed = false;
  };

  void gather(Roster& roster, std::uint32_t number);

  std::vector<Contact> contacts_;
};

}  // namespace spritepipe::action::detail

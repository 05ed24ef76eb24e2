#pragma once

#include "action/combat/damage.hpp"
#include "action/combat/roster.hpp"

namespace spritepipe::action::detail {

// Replaces the oldest missile when all are in flight.
void shoot(const Actor& shooter, const Hitbox& hitbox);

[[nodiscard]] std::string_view kind_of(const Tables& tables, const Missile& missile);

// Each missile hits the first foe in its way, or ends at a wall or with its time.
class Missiles {
 public:
  void reserve(std::size_t missiles) { flights_.reserve(missiles); }
  // Moves the missiles of some fighters, and adds a strike for each that has met a foe.
  void fly(Roster& roster, std::span<const std::uint32_t> shooters, std::int32_t delta, std::vector<Strike>& strikes);
  // Lands those strikes, and takes away the missiles that have ended.
  void land_hits(Roster& roster, std::span<const Strike> strikes);

 private:
  struct Flight {
    std::uint32_t shooter = 0;  // Indices into the step's fighters.
    std::uint32_t victim = nobody;
    std::uint32_t number = 0;  // Among the shooter's missiles.
    bool met_terrain = false;
  };

  std::vector<Flight> flights_;
};

}  // namespace spritepipe::action::detail

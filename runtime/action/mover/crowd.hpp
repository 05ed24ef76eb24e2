#pragma once

#include <vector>

#include "action/data/actor.hpp"
#include "action/space/spatial_hash.hpp"

namespace spritepipe::action::detail {

// Keeps bodies out of each other. At the start of a substep it notes where all the solid ones are, and each fighter
// then moves against that picture alone, so the order in which they move decides nothing. A body that blocks shortens
// a step as a wall would. Bodies that overlap all the same, because they only push or both took the same gap, drift
// apart along the axis on which they overlap least.
class Crowd {
 public:
  explicit Crowd(View view) : spatial_hash_(view, cell_bits) {}

  // Call `begin`, then `note` for each fighter in order, and then `finish`.
  void begin(std::size_t fighters);
  void note(const ConstActor& actor);
  void finish();

  // Changes a fighter's velocity, and the `shift` that comes on top of it, for the bodies in their way.
  void give_way(const Actor& actor, std::int32_t delta, Vec3& shift) const;

 private:
  static constexpr int cell_bits = 13;  // 32 pixels: about two bodies.

  struct Member {
    Box box;
    Vec3 velocity;
    std::uint32_t id = 0;
    std::uint32_t team = 0;
    baked::Contact bodies = baked::Contact::pass;
    baked::Contact allies = baked::Contact::pass;
  };

  std::vector<Member> members_;  // By the fighters' indices. Empty when no template is solid.
  std::vector<Vec3> positions_;
  Vec3 largest_;
  SpatialHash spatial_hash_;
};

}  // namespace spritepipe::action::detail

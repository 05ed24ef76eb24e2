#pragma once

#include <algorithm>
#include <optional>

#include "c/fighters.hpp"

namespace spritepipe::c {

// The game's own collision, as the runtime asks for it.
class GameTerrain final : public action::Terrain {
 public:
  GameTerrain(Call& call, const spp_terrain* calls) : calls_(or_defaults(calls)) {
    call.require(calls == nullptr || calls->sweep != nullptr, "the terrain has no sweep");
  }

  // The arena's map if the game gave no terrain.
  [[nodiscard]] const action::Terrain& or_map_of(const ArenaObject& arena) const {
    return calls_.sweep != nullptr ? static_cast<const action::Terrain&>(*this) : arena.map;
  }

  [[nodiscard]] action::Fixed sweep(const action::Box& box, action::Axis axis, action::Fixed distance,
                                    bool climbing) const noexcept override {
    const spp_box given = to_c(box);
    const int32_t allowed = calls_.sweep(calls_.user, &given, static_cast<uint32_t>(axis), distance, climbing);
    return std::clamp(allowed, std::min(distance, 0), std::max(distance, 0));
  }

  [[nodiscard]] std::optional<action::Ladder> ladder(const action::Box& area) const noexcept override {
    const spp_box given = to_c(area);
    spp_vec3 foot{};
    spp_vec3 top{};
    if (calls_.ladder == nullptr || calls_.ladder(calls_.user, &given, &foot, &top) == 0) return {};
    return action::Ladder{from_c(foot), from_c(top)};
  }

  [[nodiscard]] std::optional<action::Hold> hold(const action::Box& area, action::Vec3 hand) const noexcept override {
    const spp_box given = to_c(area);
    const spp_vec3 near_to = to_c(hand);
    spp_hold found{};
    if (calls_.hold == nullptr || calls_.hold(calls_.user, &given, &near_to, &found) == 0) return {};
    return action::Hold{from_c(found.point), static_cast<Facing>(found.facing % 8)};
  }

 private:
  spp_terrain calls_;
};

}  // namespace spritepipe::c

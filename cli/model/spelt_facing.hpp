#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "spritepipe/types.hpp"

namespace spritepipe::model {

/// A facing in a clip's name, however the artist spelt it.
struct SpeltFacing {
  std::string animation{};         ///< The rest of the name, which may be empty.
  std::optional<Facing> facing{};  ///< Empty for "side", which is the way that the body faces.
  std::string word{};              ///< As it was spelt, in lower case.
};

/// Finds a facing at the end of a name or else at its start: "walk left", "WalkRight", "walk_NE", "up_left_walk",
/// "walk_north", "walk_side", "walk_front".
[[nodiscard]] std::optional<SpeltFacing> spelt_facing(std::string_view clip);

}  // namespace spritepipe::model

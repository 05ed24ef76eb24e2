#pragma once

#include "spritepipe/history.hpp"

namespace spritepipe::detail {

// 0 for a type that does not exist.
std::size_t size_of(Blend::Type type);

// Moves the listed fields of `older` a share of the way to `newer`, unless the object teleported or was replaced.
void blend_object(std::span<const Blend> blends, std::byte* older, const std::byte* newer, double share);

}  // namespace spritepipe::detail

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spritepipe/quad.hpp"

namespace spritepipe::gl::detail {

inline constexpr std::int32_t no_style = -1;

// For each of a list's quads from `first` up to `end`, writes the place of its style in `styles`, all of which must
// touch those quads. `numbers` may be left longer than that. Returns whether any of the styles multiplies.
bool number_styles(std::span<const QuadStyle> styles, std::uint32_t first, std::uint32_t end,
                   std::vector<std::int32_t>& numbers) noexcept;

}  // namespace spritepipe::gl::detail

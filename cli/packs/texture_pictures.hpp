#pragma once

#include <vector>

#include "model/image.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::packs {

/// A page as its art, each piece in the colours of the first layer that uses it. A byte holds up to eight pixels, so
/// the picture is that much wider than the page, and a piece of wider indices leaves a gap after it.
[[nodiscard]] model::Image page_picture(const Pack& pack, std::uint32_t page);

/// The LUT with each palette on a line of its own; a long one wraps after 256 entries.
[[nodiscard]] model::Image lut_picture(const Pack& pack);

}  // namespace spritepipe::packs

#pragma once

#include <vector>

#include "bake/fold.hpp"
#include "bake/pack_builder.hpp"

namespace spritepipe::bake {

/// Writes one Drawing for each family, in order, with its cels and pieces, and the pages that hold them. Equal and
/// mirrored pieces are stored once. Throws Failure when they do not fit a pack.
void add_drawings(const std::vector<Family>& families, int page_size, PackBuilder& builder);

}  // namespace spritepipe::bake

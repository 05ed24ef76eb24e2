#pragma once

#include <vector>

#include "model/import_options.hpp"
#include "model/sprite.hpp"

namespace spritepipe::model {

/// Removes the frames that are not marked in `kept`, and renumbers all that refers to the others. Every clip must lie
/// on kept frames.
void keep_frames(Sprite& sprite, const std::vector<bool>& kept);

/// Gives the first of a range of frames that shows `frames` in their order. Unless they are such a range already,
/// copies of them are added at the end, which share their pixels. Throws Failure past the limits.
[[nodiscard]] int range_showing(Sprite& sprite, const std::vector<int>& frames);
/// The same, but it always adds copies.
[[nodiscard]] int append_copies(Sprite& sprite, const std::vector<int>& frames);

/// Removes the clips that do not pass, and the frames that only they use; with `include`, untagged frames go too.
/// A sprite without clips stays whole. Others may be left with no frames.
void keep_tags(Sprite& sprite, const NameFilter& filter);

}  // namespace spritepipe::model

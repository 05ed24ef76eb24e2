#pragma once

#include <vector>

#include "base/diagnostics.hpp"
#include "model/import_options.hpp"
#include "model/sprite.hpp"

namespace spritepipe::model {

/// How one frame stood before it was put on its sprite's canvas.
struct FramePivot {
  Size canvas{};
  double x = 0;  ///< In pixels from its top left.
  double y = 0;
};

/// Moves each frame's cels and slices so that all the pivots fall on one point. That becomes the sprite's pivot, and
/// the canvas becomes the smallest that holds all frames. Throws Failure when that is too large.
void line_up_frames(Sprite& sprite, const std::vector<FramePivot>& frames);

/// Whether a pivot in pixels is the one that these fractions give, as far as a pack can tell.
[[nodiscard]] bool is_at(const FramePivot& frame, Pivot fractions);

/// The slice that an artist plainly meant as the pivot, or null. It has a pivot of its own, and either a name such as
/// "origin", or it is the only one with a pivot and is called as Aseprite calls it ("Slice 1") or as the sprite is.
[[nodiscard]] const Slice* pivot_slice_of(const Sprite& sprite);

/// Takes the pivot from a slice where the options ask for that. Where they say nothing, notes a slice that could serve.
void take_pivot_from_slice(Sprite& sprite, const ImportOptions& options, Diagnostics& diagnostics);

}  // namespace spritepipe::model

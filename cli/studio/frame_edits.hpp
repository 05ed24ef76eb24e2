// Turns what is done on the picture into the project's keys. All of it is about the figure's leading sprite, which for
// a character is the body, and positions count from the pivot as the figure is shown, mirrored or not.
#pragma once

#include <string>
#include <vector>

#include "packs/figure.hpp"
#include "studio/project_editor.hpp"

namespace spritepipe::studio {

enum class Frames { this_one, whole_clip };

/// Those of the present frame.
[[nodiscard]] std::vector<packs::NamedSlice> editable_slices(const packs::Figure& figure);

/// A box of one pixel is a point, and an empty one takes the slice away.
[[nodiscard]] ProjectEdits slice_edits(const packs::Figure& figure, Frames frames, const std::string& name,
                                       Rect bounds);
/// Throws Failure for text that is no duration.
[[nodiscard]] ProjectEdits duration_edits(const packs::Figure& figure, Frames frames, const std::string& milliseconds);
/// `names` has commas between them.
[[nodiscard]] ProjectEdits event_edits(const packs::Figure& figure, const std::string& names);
/// A character's pivot is that of all that it can wear, and a stack's that of all its sprites.
[[nodiscard]] ProjectEdits pivot_edits(const packs::Figure& figure, Point by, const ProjectEditor& project);

}  // namespace spritepipe::studio

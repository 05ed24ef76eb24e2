#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/sheet/sheet_data.hpp"

namespace spritepipe::formats::sheet {

/// Reads an entry's `anchor` or `pivot`, its `borders` or `scale9Borders`, and its `verticesUV` with `triangles`.
/// Scripts put other things under these names too, so a value of another shape is passed over. Throws Failure.
void read_packer_fields(const Field& value, Entry& entry);

/// The lists of frame names under `animations`, as PixiJS reads them.
[[nodiscard]] std::vector<ListedAnimation> read_animations(const Field& root);

/// An engine draws all of a packer's frame, even where that leaves the stated canvas. So the canvas is made to hold it.
void hold_all_pixels(Entry& entry);

/// What is wrong with the size of the entry's canvas, if anything.
[[nodiscard]] std::optional<std::string> canvas_fault(const Entry& entry);

}  // namespace spritepipe::formats::sheet

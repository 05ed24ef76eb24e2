#pragma once

#include <string>

#include "base/json.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {

/// Where one frame lies on a sheet.
struct SheetFrame {
  Rect area{};
  Point on_canvas{};
};

/// What Aseprite writes with `--format json-array --trim --filename-format {frame}`, for a sprite of one layer.
/// Its cels give their user data alone. `played` has the frames that each clip shows in turn, which PixiJS reads.
[[nodiscard]] Json json_array_export(const model::Sprite& sprite, const std::vector<SheetFrame>& frames,
                                     const std::vector<std::vector<int>>& played, const std::string& image, Size sheet);

}  // namespace spritepipe::formats

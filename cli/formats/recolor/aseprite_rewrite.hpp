#pragma once

#include <functional>
#include <map>
#include <vector>

#include "formats/aseprite/chunks.hpp"

namespace spritepipe::formats::recolor {

struct AsepriteEdits {
  /// New pixels for cel and tileset chunks, by the chunk's offset, each compressed as it was before.
  std::map<std::size_t, Bytes> pixels{};
  /// Turns each palette of the file into its new form.
  std::function<std::vector<Color>(std::vector<Color>)> palette{};
  bool becomes_rgba = false;
};

/// Throws Failure.
[[nodiscard]] Bytes rewritten(const AsepriteFile& file, const AsepriteEdits& edits);

}  // namespace spritepipe::formats::recolor

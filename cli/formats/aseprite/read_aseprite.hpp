#pragma once

#include <string>

#include "formats/files.hpp"
#include "formats/sources.hpp"
#include "model/diagnostics.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {

/// The visible layers of an .aseprite file that pass `options.layers`, and all its tags and slices. The sprite's name
/// is left to the caller. Throws model::Failure.
[[nodiscard]] model::Sprite read_aseprite(ByteView content, const std::string& file, const ImportOptions& options,
                                          model::Diagnostics& diagnostics);

}  // namespace spritepipe::formats

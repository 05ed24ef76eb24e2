#pragma once

#include <string>

#include "base/bytes.hpp"
#include "base/diagnostics.hpp"
#include "model/import_options.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {

/// The visible layers of an .aseprite file that pass `options.layers`, and all its tags and slices. The sprite's name
/// is left to the caller. Throws Failure.
[[nodiscard]] model::Sprite read_aseprite(ByteView content, const std::string& file,
                                          const model::ImportOptions& options, Diagnostics& diagnostics);

}  // namespace spritepipe::formats

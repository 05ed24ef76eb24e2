#pragma once

#include <string>

#include "formats/files.hpp"
#include "formats/sources.hpp"
#include "model/diagnostics.hpp"
#include "model/image.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {

/// Whether the extension is .png, .gif, .bmp or .tga, in any letter case.
[[nodiscard]] bool has_image_extension(const Path& path);

/// A PNG, BMP, TGA or the first frame of a GIF, told apart by content. No gamma or colour profile is applied.
/// Throws model::Failure.
[[nodiscard]] model::Image decode_image(ByteView content, const std::string& file);

/// A sprite of one layer, with the source's name and pivot. Its frames are the images of `source.files` in that order
/// (each frame of a GIF, with its duration), or with a grid their cells, row by row. Throws model::Failure.
[[nodiscard]] model::Sprite read_image_sprite(const Source& source, model::Diagnostics& diagnostics);

}  // namespace spritepipe::formats

#pragma once

#include <functional>
#include <string>

#include "base/diagnostics.hpp"
#include "base/path.hpp"
#include "model/image.hpp"
#include "model/import_options.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {

/// Whether the extension is .png, .gif, .bmp or .tga, in any letter case.
[[nodiscard]] bool has_image_extension(const Path& path);

/// A PNG, BMP, TGA or the first frame of a GIF, told apart by content. No gamma or colour profile is applied.
/// Throws Failure.
[[nodiscard]] model::Image decode_image(ByteView content, const std::string& file);

/// A sprite of one layer from `file_count` images, which `read` gives one at a time. Its frames are those images (each
/// frame of a GIF or an animated PNG, with its duration), or with a grid their cells, row by row. Throws Failure.
[[nodiscard]] model::Sprite read_image_sprite(std::size_t file_count,
                                              const std::function<NamedBytes(std::size_t)>& read,
                                              const model::ImportOptions& options, Diagnostics& diagnostics);

}  // namespace spritepipe::formats

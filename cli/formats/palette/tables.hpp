#pragma once

#include <string>

#include "base/bytes.hpp"
#include "model/palette.hpp"

/// Palettes that are a table of bytes: RIFF, Adobe's colour tables and bare RGB. All may throw Failure.
namespace spritepipe::formats::palette {

[[nodiscard]] bool is_riff_palette(ByteView content);
[[nodiscard]] model::Palette read_riff(ByteView content, const std::string& file);

/// By size alone: it has no signature.
[[nodiscard]] bool is_color_table(ByteView content);
[[nodiscard]] model::Palette read_color_table(ByteView content, const std::string& file);
[[nodiscard]] Bytes color_table_bytes(const model::Palette& palette, const std::string& file);

[[nodiscard]] model::Palette read_bare_rgb(ByteView content);

}  // namespace spritepipe::formats::palette

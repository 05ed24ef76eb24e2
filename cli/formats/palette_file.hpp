#pragma once

#include <string>

#include "formats/files.hpp"
#include "model/palette.hpp"

namespace spritepipe::formats {

/// Tells the kind by content: GIMP, JASC, RIFF, hex list, Paint.NET, Adobe colour table or swatches, bare RGB,
/// a picture of swatches, or an Aseprite sprite. The result has at least one entry. Throws model::Failure.
[[nodiscard]] model::Palette decode_palette(ByteView content, const std::string& file);
[[nodiscard]] model::Palette read_palette(const Path& path);

/// In the format that the extension of `path` names: .gpl, .pal (JASC), .hex, .txt (Paint.NET), .act, .ase (Adobe)
/// or .png. Only .gpl and .ase hold names. Throws model::Failure when the format cannot hold the colours exactly.
[[nodiscard]] Bytes encode_palette(const model::Palette& colors, const Path& path);
void write_palette(const Path& path, const model::Palette& colors);

}  // namespace spritepipe::formats

#pragma once

#include <string>

#include "base/bytes.hpp"
#include "base/diagnostics.hpp"
#include "base/path.hpp"
#include "model/palette.hpp"

namespace spritepipe::formats {

/// Tells the kind by content: GIMP, JASC, RIFF, hex list, Paint.NET, Adobe colour table or swatches, bare RGB,
/// a picture of swatches, or an Aseprite sprite. The result has at least one entry. Throws Failure.
[[nodiscard]] model::Palette decode_palette(ByteView content, const std::string& file, Diagnostics& diagnostics);
/// The same without warnings, for a look at a file that is read in earnest elsewhere.
[[nodiscard]] model::Palette decode_palette(ByteView content, const std::string& file);

/// In the format that the extension of `file` names: .gpl, .pal (JASC), .hex, .txt (Paint.NET), .act, .ase (Adobe)
/// or .png. Only .gpl and .ase hold names. Throws Failure when the format cannot hold the colours exactly.
[[nodiscard]] Bytes encode_palette(const model::Palette& colors, const std::string& file);

/// A palette file with other colours and all else as it was: its format, comments, line ends, or a picture's layout.
/// Only where that cannot hold the colours is it written afresh. Throws Failure rather than lose anything but
/// comments.
[[nodiscard]] Bytes rewritten_palette(ByteView content, const Path& path, const model::Palette& wanted);

}  // namespace spritepipe::formats

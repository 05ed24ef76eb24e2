#pragma once

#include "formats/files.hpp"
#include "model/palette.hpp"

namespace spritepipe::view {

/// A palette file with other colours and all else as it was: its format, comments, line ends, or a picture's layout.
/// Only where that cannot hold the colours is it written afresh. Throws model::Failure rather than lose anything but
/// comments.
[[nodiscard]] formats::Bytes rewritten_palette(formats::ByteView content, const formats::Path& path,
                                               const model::Palette& wanted);

}  // namespace spritepipe::view

#pragma once

#include "base/files.hpp"
#include "model/palette.hpp"

namespace spritepipe::studio {

/// A palette file with other colours and all else as it was: its format, comments, line ends, or a picture's layout.
/// Only where that cannot hold the colours is it written afresh. Throws Failure rather than lose anything but
/// comments.
[[nodiscard]] Bytes rewritten_palette(ByteView content, const Path& path, const model::Palette& wanted);

}  // namespace spritepipe::studio

#pragma once

#include "base/bytes.hpp"

namespace spritepipe::formats {

/// Appends `content` as a zlib stream. `level` runs from 1, the fastest, to 12.
void append_zlib(Bytes& target, ByteView content, int level);

}  // namespace spritepipe::formats

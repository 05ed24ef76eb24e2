#pragma once

#include "base/bytes.hpp"

namespace spritepipe::formats {

/// Whether `content` is large and mostly zeros, as the rows of a sprite sheet are.
[[nodiscard]] bool is_sparse(ByteView content);

/// Appends `content` as a zlib stream. This compressor is our own because recolouring spends most of its time
/// compressing, and on sprite sheets it measured 6 times as fast as libdeflate, with output no larger. It leaps over
/// runs of zeros, of which a general compressor hashes every byte at any level. Other content comes out larger than
/// from `append_zlib`.
void append_sparse_zlib(Bytes& target, ByteView content);

}  // namespace spritepipe::formats

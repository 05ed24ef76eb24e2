#pragma once

#include "base/bytes.hpp"

namespace spritepipe::formats {

/// Whether `content` is large and mostly zeros, as the rows of a sprite sheet are.
[[nodiscard]] bool is_sparse(ByteView content);

/// Appends `content` as a zlib stream. It leaps over runs of zeros, of which a general compressor hashes every byte
/// at any level; other content comes out larger than from `append_zlib`.
void append_sparse_zlib(Bytes& target, ByteView content);

}  // namespace spritepipe::formats

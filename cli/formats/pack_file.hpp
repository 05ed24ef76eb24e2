#pragma once

#include "formats/files.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::formats {

/// Opens a pack through the runtime's loader, checksum included. Throws model::Failure.
[[nodiscard]] Pack open_pack(const Path& path);

/// The content of the pack's file. It lives as long as the pack.
[[nodiscard]] ByteView bytes_of(const Pack& pack);

}  // namespace spritepipe::formats

#pragma once

#include "formats/files.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::formats {

/// Opens a pack through the runtime's loader, checksum included. Throws model::Failure.
[[nodiscard]] Pack open_pack(const Path& path);

}  // namespace spritepipe::formats

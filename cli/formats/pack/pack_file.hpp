#pragma once

#include <string>

#include "base/bytes.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::formats {

/// Opens a pack through the runtime's loader, checksum included. Throws Failure.
[[nodiscard]] Pack decode_pack(ByteView content, const std::string& file);

}  // namespace spritepipe::formats

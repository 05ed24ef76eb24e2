#pragma once

#include "formats/aseprite/chunks.hpp"

namespace spritepipe::formats {

/// Sets what the chunk holds and leaves the rest of `data` alone. The user's properties are the members of one JSON
/// object, in which an extension's are an object under its name. Throws Failure.
void read_user_data_chunk(const AsepriteFile& file, const AsepriteChunk& chunk, const ExternalNames& extensions,
                          model::UserData& data);

}  // namespace spritepipe::formats

#pragma once

#include "base/files.hpp"

namespace spritepipe::build {

enum class SourceKind {
  unknown,
  image,
  json,
  xml,
  native,
  swatches,  ///< Adobe's palettes, which share the extension .ase with Aseprite's sprites.
};

[[nodiscard]] SourceKind kind_by_extension(const Path& path);

/// From the first bytes. TGA has no signature, so it is `unknown` here.
[[nodiscard]] SourceKind kind_by_content(const Files& files, const Path& path);
[[nodiscard]] SourceKind kind_by_content(ByteView content);

}  // namespace spritepipe::build

#pragma once

#include <string_view>

#include "base/bytes.hpp"

namespace spritepipe::inline base {

/// What a file's first bytes show it to be. TGA pictures, most palettes and plain text have no signature.
enum class FileKind {
  unknown,
  png,
  gif,
  aseprite,
  bmp,
  swatches,
  jpeg,
  webp,
  photoshop,
  pack,
  page,
  header,
  depfile,
  json
};

/// So many of a file's first bytes tell its kind.
inline constexpr std::size_t signature_bytes = 1024;

[[nodiscard]] FileKind kind_of(ByteView content);

/// As in "this is a PNG picture".
[[nodiscard]] std::string_view kind_in_words(FileKind kind);

/// The extension that files of this kind usually have, with its dot; empty if that says nothing about them.
[[nodiscard]] std::string_view usual_extension(FileKind kind);

}  // namespace spritepipe::inline base

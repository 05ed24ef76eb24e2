#pragma once

#include "base/files.hpp"
#include "base/json_fields.hpp"
#include "formats/pack/pack_file.hpp"
#include "formats/palette/palette_file.hpp"

namespace spritepipe::build {

// Each of these reads one file and decodes it, and throws Failure.

[[nodiscard]] inline NamedBytes read_named(const Files& files, const Path& path) {
  return {text_of(path), files.read(path)};
}

[[nodiscard]] inline Field read_json(const Files& files, const Path& path) {
  return {ByteView(files.read(path)), text_of(path)};
}

[[nodiscard]] inline model::Palette read_palette(const Files& files, const Path& path) {
  return formats::decode_palette(files.read(path), text_of(path));
}

[[nodiscard]] inline Pack read_pack(const Files& files, const Path& path) {
  return formats::decode_pack(files.read(path), text_of(path));
}

}  // namespace spritepipe::build

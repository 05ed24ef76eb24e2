#pragma once

#include "base/files.hpp"
#include "base/json_fields.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "formats/pack/pack_file.hpp"
#include "formats/palette/palette_file.hpp"

namespace spritepipe::build {

// Each of these reads one file and decodes it, and throws Failure.

[[nodiscard]] inline NamedBytes read_named(const Files& files, const Path& path) {
  return {text_of(path), files.read(path)};
}

[[nodiscard]] inline Bytes read_json_bytes(const Files& files, const Path& path) {
  limits::check(static_cast<std::int64_t>(files.stamp(path).size), limits::json_bytes, "bytes", text_of(path));
  return files.read(path);
}

[[nodiscard]] inline Field read_json(const Files& files, const Path& path, Diagnostics& diagnostics) {
  const std::string file = text_of(path);
  return {parse_json(decoded_text(read_json_bytes(files, path), file, diagnostics), file), file};
}

[[nodiscard]] inline model::Palette read_palette(const Files& files, const Path& path, Diagnostics& diagnostics) {
  return formats::decode_palette(files.read(path), text_of(path), diagnostics);
}

[[nodiscard]] inline Pack read_pack(const Files& files, const Path& path) {
  return formats::decode_pack(files.read(path), text_of(path));
}

}  // namespace spritepipe::build

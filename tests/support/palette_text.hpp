#pragma once

#include "formats/palette/palette_file.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {

/// The colours, each with `:name` if it has one; or the error.
inline std::string decoded(const std::string& file, ByteView content) {
  try {
    std::string text;
    for (const auto& [color, name] : formats::decode_palette(content, file).entries)
      text += (text.empty() ? "" : " ") + model::hex_of(color) + (name.empty() ? "" : ":" + name);
    return text;
  } catch (const Failure& failure) {
    const Diagnostic& error = failure.diagnostic();
    return error.file + ":" + std::to_string(error.line) + ": " + error.cause;
  }
}

inline std::string decoded_file(const std::string& file) { return decoded(file, read_file(file)); }

}  // namespace spritepipe::testing

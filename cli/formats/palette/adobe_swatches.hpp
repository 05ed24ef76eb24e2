#pragma once

#include <string>

#include "base/bytes.hpp"
#include "model/palette.hpp"

/// Adobe Swatch Exchange. Both directions may throw Failure.
namespace spritepipe::formats::palette {

[[nodiscard]] inline bool is_adobe_swatches(ByteView content) { return text_in(content).starts_with("ASEF"); }

/// CMYK and Lab swatches become sRGB with no colour profile.
[[nodiscard]] model::Palette read_adobe_swatches(ByteView content, const std::string& file);
[[nodiscard]] Bytes adobe_swatches_bytes(const model::Palette& palette, const std::string& file);

}  // namespace spritepipe::formats::palette

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "spritepipe/types.hpp"

namespace spritepipe::formats {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

enum class PngColorType : std::uint8_t { grey = 0, rgb = 2, indexed = 3, grey_alpha = 4, rgba = 6 };

/// How the pixels of a row are stored.
struct PngFormat {
  PngColorType color_type = PngColorType::rgba;
  int depth = 8;  ///< Bits in a sample.

  // A colour type is a sum of flags: 1 for a palette, 2 for colour and 4 for an alpha channel.
  [[nodiscard]] bool is_indexed() const { return color_type == PngColorType::indexed; }
  [[nodiscard]] bool has_color() const { return (static_cast<int>(color_type) & 2) != 0; }
  [[nodiscard]] bool has_alpha() const { return (static_cast<int>(color_type) & 4) != 0; }
  /// With channels added, never taken away. Not for an indexed format.
  [[nodiscard]] PngFormat with(bool color, bool alpha) const {
    return {static_cast<PngColorType>(static_cast<int>(color_type) | (color ? 2 : 0) | (alpha ? 4 : 0)), depth};
  }

  [[nodiscard]] int channels() const { return (has_color() && !is_indexed() ? 3 : 1) + (has_alpha() ? 1 : 0); }
  [[nodiscard]] int bits_per_pixel() const { return channels() * depth; }
  [[nodiscard]] std::size_t bytes_for(int pixels) const {
    return (static_cast<std::size_t>(pixels) * static_cast<std::size_t>(bits_per_pixel()) + 7) / 8;
  }

  friend bool operator==(PngFormat, PngFormat) = default;
};

struct PngChunk {
  std::string_view type;
  ByteView data;
  ByteView whole;  ///< With its length, type and checksum, to be copied as it is.
};

/// What a PNG says before any pixel is inflated. It points into the bytes that it was parsed from.
struct PngFile {
  std::string file;  ///< For messages.
  int width = 0;
  int height = 0;
  PngFormat format;
  bool interlaced = false;
  std::vector<PngChunk> chunks;  ///< From IHDR to IEND.
  /// Of an indexed image, with the alphas of its tRNS chunk.
  std::vector<Color> palette;
  /// The samples that tRNS makes transparent in a grey (the first alone) or RGB image.
  std::optional<std::array<std::uint16_t, 3>> transparent_key;

  /// The first chunk of a type, or null.
  [[nodiscard]] const PngChunk* find(std::string_view type) const;
};

[[nodiscard]] inline bool is_png(ByteView content) { return text_in(content).starts_with(png_signature); }

/// Checks the structure, the checksums of the chunks that pixels depend on, and the limits. Throws Failure.
[[nodiscard]] PngFile parse_png(ByteView content, const std::string& file);

}  // namespace spritepipe::formats

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "formats/aseprite/byte_reader.hpp"
#include "spritepipe/types.hpp"

namespace spritepipe::formats {

/// The value is the number of bytes in a pixel.
enum class AsepriteColorMode : std::uint8_t { indexed = 1, grayscale = 2, rgba = 4 };

/// Those that spritepipe reads; a file may hold others.
enum class AsepriteChunkType : std::uint16_t {
  old_palette = 0x0004,
  old_palette_6_bit = 0x0011,
  layer = 0x2004,
  cel = 0x2005,
  external_files = 0x2008,
  tags = 0x2018,
  palette = 0x2019,
  user_data = 0x2020,
  slice = 0x2022,
  tileset = 0x2023,
};

struct AsepriteChunk {
  static constexpr std::size_t header_size = 6;  ///< Its size in 4 bytes, these 6 included, and its type.

  AsepriteChunkType type{};
  std::size_t offset = 0;  ///< Of `whole` in the file.
  ByteView whole;

  [[nodiscard]] ByteView data() const { return whole.subspan(header_size); }
};

struct AsepriteFrame {
  static constexpr std::size_t header_size = 16;  ///< Starts with the frame's size in 4 bytes.

  ByteView whole;
  Microseconds duration{};
  std::vector<AsepriteChunk> chunks;
};

/// The frames and chunks of an .aseprite file, not yet interpreted. It points into the bytes that it was parsed from.
struct AsepriteFile {
  static constexpr std::size_t header_size = 128;  ///< Starts with the file's size in 4 bytes.

  std::string file;  ///< For messages.
  Size canvas;
  AsepriteColorMode color_mode = AsepriteColorMode::rgba;
  bool has_layer_opacity = false;
  bool composites_groups = false;  ///< Each group is drawn by itself first, and has an opacity and a blend mode.
  Size pixel_ratio{1, 1};
  int transparent_index = 0;
  int color_count = 0;
  ByteView header;
  std::vector<AsepriteFrame> frames;

  [[nodiscard]] std::size_t pixel_size() const { return static_cast<std::size_t>(color_mode); }
  [[nodiscard]] ByteReader reader(const AsepriteChunk& chunk) const {
    return {chunk.data(), chunk.offset + AsepriteChunk::header_size, file};
  }
};

/// By content, since Adobe's swatch files are also called .ase.
[[nodiscard]] bool is_aseprite(ByteView content);

/// Throws Failure.
[[nodiscard]] AsepriteFile parse_aseprite(ByteView content, const std::string& file);

}  // namespace spritepipe::formats

#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/aseprite/aseprite_file.hpp"
#include "model/blend.hpp"
#include "model/sprite.hpp"

/// One function for each kind of chunk in an .aseprite file. All throw Failure.
/// They follow the fields in file order; a bare `take` passes over reserved bytes, or a field that a pack has no use
/// for.
namespace spritepipe::formats {

/// A block of pixels or tile numbers as it lies in the file.
struct StoredPixels {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::size_t unit = 0;  ///< Bytes in each.
  bool compressed = false;
  std::size_t offset = 0;  ///< Of `data` in the file.
  ByteView data{};

  [[nodiscard]] std::int64_t count() const { return width * height; }
};

/// Row by row. Refuses a block that is past the limits before it takes the memory.
[[nodiscard]] Bytes inflate_pixels(const AsepriteFile& file, const StoredPixels& pixels);

struct AsepriteLayer {
  enum class Kind : std::uint8_t { image, group, tilemap };

  std::string name{};
  Kind kind = Kind::image;
  bool visible = true;
  bool background = false;
  bool reference = false;
  int depth = 0;  ///< How many groups hold it.
  model::BlendMode mode = model::BlendMode::normal;
  int opacity = 255;
  std::uint32_t tileset = 0;
  model::UserData user_data{};
};

struct AsepriteCel {
  enum class Kind : std::uint8_t { raw, linked, compressed, tilemap };
  struct TileMasks {
    std::uint32_t id = 0;
    std::uint32_t x_flip = 0;
    std::uint32_t y_flip = 0;
    std::uint32_t diagonal_flip = 0;
  };

  int layer = 0;
  Point position{};
  int opacity = 255;
  Kind kind = Kind::raw;
  int z_index = 0;
  int linked_frame = 0;
  StoredPixels pixels{};  ///< Runs to the chunk's end. Empty when linked, and tile numbers in a tilemap.
  TileMasks masks{};
  model::UserData user_data{};
};

struct AsepriteTileset {
  std::uint32_t id = 0;
  std::string name{};
  Size tile{};
  std::uint32_t tile_count = 0;
  bool first_is_empty = true;
  std::optional<std::uint32_t> external_file{};
  /// One column of all tiles, behind its compressed size in 4 bytes. Absent when they are only in another file.
  std::optional<StoredPixels> pixels{};
};

/// Names of other files and of extensions, by the ids that tilesets and properties use.
using ExternalNames = std::map<std::uint32_t, std::string>;

[[nodiscard]] AsepriteLayer read_layer_chunk(const AsepriteFile& file, const AsepriteChunk& chunk);
[[nodiscard]] AsepriteCel read_cel_chunk(const AsepriteFile& file, const AsepriteChunk& chunk);
[[nodiscard]] AsepriteTileset read_tileset_chunk(const AsepriteFile& file, const AsepriteChunk& chunk);
[[nodiscard]] std::vector<model::Clip> read_tags_chunk(const AsepriteFile& file, const AsepriteChunk& chunk);
[[nodiscard]] model::Slice read_slice_chunk(const AsepriteFile& file, const AsepriteChunk& chunk);
[[nodiscard]] ExternalNames read_external_files_chunk(const AsepriteFile& file, const AsepriteChunk& chunk);

/// Sets what the chunk holds and leaves the rest of `data` alone. The user's properties are the members of one JSON
/// object, in which an extension's are an object under its name.
void read_user_data_chunk(const AsepriteFile& file, const AsepriteChunk& chunk, const ExternalNames& extensions,
                          model::UserData& data);

}  // namespace spritepipe::formats

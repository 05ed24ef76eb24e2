#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "model/sprite.hpp"

namespace spritepipe::testing {

/// Little-endian fields, end to end.
struct Packed {
  Bytes bytes{};

  Packed& number(std::int64_t value, int size);
  Packed& byte(int value) { return number(value, 1); }
  Packed& word(int value) { return number(value, 2); }
  Packed& dword(std::int64_t value) { return number(value, 4); }
  Packed& zeros(int count);
  Packed& text(std::string_view value);
  Packed& append(ByteView more);
};

[[nodiscard]] Bytes zlib_stream_of(ByteView bytes);
[[nodiscard]] Bytes rgba_bytes(const std::vector<Color>& colors);

/// Writes an .aseprite file a chunk at a time, with no checks, so that it can write faulty ones too.
class AsepriteBuilder {
 public:
  enum LayerFlags { hidden = 0, visible = 1, background = 9, reference = 65 };
  enum LayerType { image, group, tilemap };
  static constexpr std::uint32_t x_flip = 0x8000'0000;
  static constexpr std::uint32_t y_flip = 0x4000'0000;
  static constexpr std::uint32_t diagonal_flip = 0x2000'0000;

  struct Header {
    Size canvas{1, 1};
    int depth = 32;
    int transparent_index = 0;
    int flags = 1;
    int speed = 100;
    int color_count = 256;
    Size pixel_ratio{};
  };
  struct Layer {
    int flags = visible;
    int type = image;
    int depth = 0;
    int mode = 0;
    int opacity = 255;
  };
  struct Cel {
    int layer = 0;
    Rect area{0, 0, 1, 1};  ///< The size of a tilemap is in tiles.
    int opacity = 255;
    int z_index = 0;
  };

  /// Starts the first frame too.
  explicit AsepriteBuilder(Header header, int milliseconds = 100) : header_(header) { frame(milliseconds); }

  AsepriteBuilder& frame(int milliseconds = 100);
  AsepriteBuilder& chunk(int type, const Packed& data);

  AsepriteBuilder& layer(std::string_view name) { return layer(name, Layer{}); }
  AsepriteBuilder& layer(std::string_view name, Layer options);
  /// `pixels` are in the sprite's colour mode.
  AsepriteBuilder& cel(Cel options, const Bytes& pixels);
  AsepriteBuilder& raw_cel(Cel options, const Bytes& pixels);
  AsepriteBuilder& linked_cel(Cel options, int frame);
  AsepriteBuilder& tilemap_cel(Cel options, const std::vector<std::uint32_t>& tiles);
  /// The tileset of every tilemap layer. `pixels` start with the empty tile.
  AsepriteBuilder& tileset(Size tile, int count, const Bytes& pixels);
  AsepriteBuilder& palette(const std::vector<Color>& colors);
  AsepriteBuilder& old_palette(const std::vector<Color>& colors, int type = 0x0004);
  AsepriteBuilder& tags(const std::vector<model::Clip>& clips);
  /// With the centre and the pivot if the first key has them.
  AsepriteBuilder& slice(const model::Slice& slice);
  AsepriteBuilder& user_text(std::string_view text);

  [[nodiscard]] Bytes bytes() const;

 private:
  struct Frame {
    int milliseconds = 0;
    int chunk_count = 0;
    Packed chunks{};
  };

  Header header_;
  std::vector<Frame> frames_;
};

}  // namespace spritepipe::testing

#include "support/aseprite_builder.hpp"

#include <libdeflate.h>

namespace spritepipe::testing {
namespace {

Packed cel_chunk_start(const AsepriteBuilder::Cel& cel, int type) {
  Packed data;
  data.word(cel.layer).word(cel.area.x).word(cel.area.y).byte(cel.opacity).word(type).word(cel.z_index).zeros(5);
  if (type != 1) data.word(cel.area.width).word(cel.area.height);
  return data;
}

void pack_rect(Packed& data, Rect rect) { data.dword(rect.x).dword(rect.y).dword(rect.width).dword(rect.height); }

}  // namespace

Packed& Packed::number(std::int64_t value, int size) {
  for (int i = 0; i < size; ++i) bytes.push_back(static_cast<std::uint8_t>(value >> 8 * i));
  return *this;
}

Packed& Packed::zeros(int count) {
  bytes.resize(bytes.size() + count);
  return *this;
}

Packed& Packed::text(std::string_view value) { return word(static_cast<int>(value.size())).append(bytes_of(value)); }

Packed& Packed::append(ByteView more) {
  bytes.insert(bytes.end(), more.begin(), more.end());
  return *this;
}

Bytes zlib_stream_of(ByteView bytes) {
  libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
  Bytes stream(libdeflate_zlib_compress_bound(compressor, bytes.size()));
  stream.resize(libdeflate_zlib_compress(compressor, bytes.data(), bytes.size(), stream.data(), stream.size()));
  libdeflate_free_compressor(compressor);
  return stream;
}

Bytes rgba_bytes(const std::vector<Color>& colors) {
  Bytes bytes;
  for (const Color color : colors) bytes.insert(bytes.end(), {color.r, color.g, color.b, color.a});
  return bytes;
}

AsepriteBuilder& AsepriteBuilder::frame(int milliseconds) {
  frames_.push_back({milliseconds});
  return *this;
}

AsepriteBuilder& AsepriteBuilder::chunk(int type, const Packed& data) {
  frames_.back().chunks.dword(std::ssize(data.bytes) + 6).word(type).append(data.bytes);
  ++frames_.back().chunk_count;
  return *this;
}

AsepriteBuilder& AsepriteBuilder::layer(std::string_view name, Layer options) {
  Packed data;
  data.word(options.flags).word(options.type).word(options.depth).zeros(4).word(options.mode).byte(options.opacity);
  data.zeros(3).text(name);
  if (options.type == tilemap) data.dword(0);
  if ((header_.flags & 4) != 0) data.zeros(16);
  return chunk(0x2004, data);
}

AsepriteBuilder& AsepriteBuilder::cel(Cel options, const Bytes& pixels) {
  return chunk(0x2005, cel_chunk_start(options, 2).append(zlib_stream_of(pixels)));
}

AsepriteBuilder& AsepriteBuilder::raw_cel(Cel options, const Bytes& pixels) {
  return chunk(0x2005, cel_chunk_start(options, 0).append(pixels));
}

AsepriteBuilder& AsepriteBuilder::linked_cel(Cel options, int frame) {
  return chunk(0x2005, cel_chunk_start(options, 1).word(frame));
}

AsepriteBuilder& AsepriteBuilder::tilemap_cel(Cel options, const std::vector<std::uint32_t>& tiles) {
  Packed map;
  for (const std::uint32_t tile : tiles) map.dword(tile);
  Packed data = cel_chunk_start(options, 3);
  data.word(32).dword(diagonal_flip - 1).dword(x_flip).dword(y_flip).dword(diagonal_flip).zeros(10);
  return chunk(0x2005, data.append(zlib_stream_of(map.bytes)));
}

AsepriteBuilder& AsepriteBuilder::tileset(Size tile, int count, const Bytes& pixels) {
  const Bytes stream = zlib_stream_of(pixels);
  Packed data;
  data.dword(0).dword(6).dword(count).word(tile.width).word(tile.height).word(1).zeros(14).text("tiles");
  return chunk(0x2023, data.dword(std::ssize(stream)).append(stream));
}

AsepriteBuilder& AsepriteBuilder::palette(const std::vector<Color>& colors) {
  Packed data;
  data.dword(std::ssize(colors)).dword(0).dword(std::ssize(colors) - 1).zeros(8);
  for (const Color color : colors) data.word(0).append(rgba_bytes({color}));
  return chunk(0x2019, data);
}

AsepriteBuilder& AsepriteBuilder::old_palette(const std::vector<Color>& colors, int type) {
  Packed data;
  data.word(1).byte(0).byte(static_cast<int>(colors.size()));
  for (const Color color : colors) data.byte(color.r).byte(color.g).byte(color.b);
  return chunk(type, data);
}

AsepriteBuilder& AsepriteBuilder::tags(const std::vector<model::Clip>& clips) {
  Packed data;
  data.word(static_cast<int>(clips.size())).zeros(8);
  for (const model::Clip& clip : clips) {
    data.word(clip.from)
        .word(clip.to)
        .byte(static_cast<int>(clip.direction))
        .word(clip.repeat)
        .zeros(10)
        .text(clip.name);
  }
  return chunk(0x2018, data);
}

AsepriteBuilder& AsepriteBuilder::slice(const model::Slice& slice) {
  const model::SliceKey& first = slice.keys.front();
  Packed data;
  data.dword(std::ssize(slice.keys)).dword((first.center ? 1 : 0) | (first.pivot ? 2 : 0)).zeros(4).text(slice.name);
  for (const model::SliceKey& key : slice.keys) {
    pack_rect(data.dword(key.frame), key.bounds);
    if (first.center) pack_rect(data, key.center.value_or(Rect{}));
    const Point pivot = key.pivot.value_or(Point{INT32_MIN, INT32_MIN});
    if (first.pivot) data.dword(pivot.x).dword(pivot.y);
  }
  return chunk(0x2022, data);
}

AsepriteBuilder& AsepriteBuilder::user_text(std::string_view text) {
  return chunk(0x2020, Packed().dword(1).text(text));
}

Bytes AsepriteBuilder::bytes() const {
  Packed body;
  for (const Frame& each : frames_) {
    body.dword(std::ssize(each.chunks.bytes) + 16).word(0xF1FA).word(each.chunk_count).word(each.milliseconds).zeros(2);
    body.dword(each.chunk_count).append(each.chunks.bytes);
  }
  Packed file;
  file.dword(std::ssize(body.bytes) + 128).word(0xA5E0).word(static_cast<int>(frames_.size()));
  file.word(header_.canvas.width).word(header_.canvas.height).word(header_.depth).dword(header_.flags);
  file.word(header_.speed).zeros(8).byte(header_.transparent_index).zeros(3).word(header_.color_count);
  file.byte(header_.pixel_ratio.width).byte(header_.pixel_ratio.height).zeros(92);
  return file.append(body.bytes).bytes;
}

}  // namespace spritepipe::testing

#include "formats/aseprite/chunks.hpp"

#include <fmt/format.h>

#include "base/diagnostics.hpp"
#include "base/limits.hpp"
#include "formats/zlib/inflate.hpp"

namespace spritepipe::formats {
namespace {

/// A value that a later Aseprite may have added is refused, since a guess would give wrong pictures in silence.
template <class Enum>
Enum known_value(int value, Enum last, std::string_view what, const ByteReader& reader, const AsepriteFile& file) {
  if (value <= static_cast<int>(last)) return static_cast<Enum>(value);
  throw Failure({.file = file.file,
                 .place = fmt::format("byte {}", reader.offset()),
                 .cause = fmt::format("{} {} is unknown", what, value),
                 .hint = "the file is damaged or from a newer Aseprite; a JSON export of it may work"});
}

}  // namespace

Bytes inflate_pixels(const AsepriteFile& file, const StoredPixels& pixels) {
  limits::check(pixels.count(), limits::sprite_pixels, "pixels", file.file, fmt::format("byte {}", pixels.offset));
  const std::size_t size = static_cast<std::size_t>(pixels.count()) * pixels.unit;
  ByteReader reader(pixels.data, pixels.offset, file.file);
  if (!pixels.compressed || size == 0) {
    const ByteView raw = reader.take(size);
    return {raw.begin(), raw.end()};
  }
  if (could_inflate_to(pixels.data.size(), size)) {
    Bytes bytes(size);
    if (inflate_exactly(pixels.data, bytes, Checksum::verify)) return bytes;
  }
  reader.refuse(fmt::format("the compressed data does not hold an image of {}x{}", pixels.width, pixels.height));
}

AsepriteLayer read_layer_chunk(const AsepriteFile& file, const AsepriteChunk& chunk) {
  ByteReader reader = file.reader(chunk);
  const int flags = reader.word();
  AsepriteLayer layer{.visible = (flags & 1) != 0, .background = (flags & 8) != 0, .reference = (flags & 64) != 0};
  layer.kind = known_value(reader.word(), AsepriteLayer::Kind::tilemap, "layer type", reader, file);
  layer.depth = reader.word();
  reader.take(4);
  const int mode = reader.word();
  const int opacity = reader.byte();
  const bool is_group = layer.kind == AsepriteLayer::Kind::group;
  if (is_group ? file.composites_groups : !layer.background) {
    layer.mode = known_value(mode, model::BlendMode::divide, "blend mode", reader, file);
    if (is_group || file.has_layer_opacity) layer.opacity = opacity;
  }
  reader.take(3);
  layer.name = reader.text();
  if (layer.kind == AsepriteLayer::Kind::tilemap) layer.tileset = reader.dword();
  return layer;
}

AsepriteCel read_cel_chunk(const AsepriteFile& file, const AsepriteChunk& chunk) {
  ByteReader reader = file.reader(chunk);
  AsepriteCel cel{
      .layer = reader.word(), .position = {reader.signed_word(), reader.signed_word()}, .opacity = reader.byte()};
  cel.kind = known_value(reader.word(), AsepriteCel::Kind::tilemap, "cel type", reader, file);
  cel.z_index = reader.signed_word();
  reader.take(5);
  if (cel.kind == AsepriteCel::Kind::linked) {
    cel.linked_frame = reader.word();
    return cel;
  }
  cel.pixels = {reader.word(), reader.word(), file.pixel_size(), cel.kind != AsepriteCel::Kind::raw};
  if (cel.kind == AsepriteCel::Kind::tilemap) {
    const int bits = reader.word();
    if (bits != 8 && bits != 16 && bits != 32) reader.refuse(fmt::format("a tile cannot have {} bits", bits));
    cel.pixels.unit = static_cast<std::size_t>(bits / 8);
    cel.masks = {reader.dword(), reader.dword(), reader.dword(), reader.dword()};
    if (cel.masks.id == 0) reader.refuse("the tilemap has no bits for its tiles' numbers");
    reader.take(10);
  }
  cel.pixels.offset = reader.offset();
  cel.pixels.data = reader.rest();
  return cel;
}

AsepriteTileset read_tileset_chunk(const AsepriteFile& file, const AsepriteChunk& chunk) {
  ByteReader reader = file.reader(chunk);
  AsepriteTileset tileset{.id = reader.dword()};
  const std::uint32_t flags = reader.dword();
  tileset.first_is_empty = (flags & 4) != 0;
  tileset.tile_count = reader.dword();
  tileset.tile = {reader.word(), reader.word()};
  limits::check_canvas(tileset.tile.width, tileset.tile.height, file.file, fmt::format("tileset {}", tileset.id));
  reader.take(16);
  tileset.name = reader.text();
  if ((flags & 1) != 0) {
    tileset.external_file = reader.dword();
    reader.take(4);
  }
  if ((flags & 2) != 0) {
    const std::uint32_t size = tileset.tile_count == 0 ? 0 : reader.dword();
    tileset.pixels = {tileset.tile.width, std::int64_t{tileset.tile.height} * tileset.tile_count,
                      file.pixel_size(),  true,
                      reader.offset(),    reader.take(size)};
  }
  return tileset;
}

std::vector<model::Clip> read_tags_chunk(const AsepriteFile& file, const AsepriteChunk& chunk) {
  ByteReader reader = file.reader(chunk);
  const int count = reader.word();
  reader.take(8);
  std::vector<model::Clip> clips;
  while (std::ssize(clips) < count) {
    model::Clip clip{.from = reader.word(), .to = reader.word()};
    clip.direction = known_value(reader.byte(), Direction::pingpong_reverse, "tag direction", reader, file);
    clip.repeat = reader.word();
    reader.take(6);
    clip.user_data.color = reader.rgb();
    reader.take(1);
    clip.name = reader.text();
    clips.push_back(std::move(clip));
  }
  return clips;
}

model::Slice read_slice_chunk(const AsepriteFile& file, const AsepriteChunk& chunk) {
  ByteReader reader = file.reader(chunk);
  const std::uint32_t count = reader.dword();
  const std::uint32_t flags = reader.dword();
  reader.take(4);
  model::Slice slice{.name = reader.text()};
  // A key for a frame that was deleted can never show.
  std::map<int, model::SliceKey> keys;
  for (std::uint32_t number = 0; number < count; ++number) {
    model::SliceKey key{.frame = reader.signed_dword(), .bounds = reader.rect()};
    if ((flags & 1) != 0) key.center = reader.rect();
    if ((flags & 2) != 0) key.pivot = Point{reader.signed_dword(), reader.signed_dword()};
    if (key.center == Rect{}) key.center.reset();
    // The flags are the slice's, so a key without a pivot stores the least number.
    if (key.pivot && key.pivot->x == INT32_MIN) key.pivot.reset();
    if (key.frame >= 0 && key.frame < std::ssize(file.frames)) keys[key.frame] = key;
  }
  for (const auto& [frame, key] : keys) slice.keys.push_back(key);
  return slice;
}

ExternalNames read_external_files_chunk(const AsepriteFile& file, const AsepriteChunk& chunk) {
  ByteReader reader = file.reader(chunk);
  const std::uint32_t count = reader.dword();
  reader.take(8);
  ExternalNames names;
  for (std::uint32_t number = 0; number < count; ++number) {
    const std::uint32_t id = reader.dword();
    reader.take(8);
    names[id] = reader.text();
  }
  return names;
}

}  // namespace spritepipe::formats

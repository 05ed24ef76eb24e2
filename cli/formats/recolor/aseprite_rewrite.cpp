#include "formats/recolor/aseprite_rewrite.hpp"

#include <algorithm>

#include "base/byte_order.hpp"
#include "base/limits.hpp"
#include "formats/aseprite/palette_track.hpp"

namespace spritepipe::formats::recolor {
namespace {

constexpr std::size_t depth_field = 12;
constexpr std::size_t color_count_field = 32;

void overwrite(Bytes& bytes, std::size_t at, std::size_t value, int size) {
  for (int byte = 0; byte < size; ++byte) bytes[at + byte] = static_cast<std::uint8_t>(value >> 8 * byte);
}

bool is_palette(AsepriteChunkType type) {
  return type == AsepriteChunkType::palette || type == AsepriteChunkType::old_palette ||
         type == AsepriteChunkType::old_palette_6_bit;
}

class Rewriter {
 public:
  Rewriter(const AsepriteFile& file, const AsepriteEdits& edits) : file_(file), edits_(edits), track_(file) {}

  Bytes write() && {
    append_bytes(bytes_, file_.header);
    for (const AsepriteFrame& frame : file_.frames) {
      const std::size_t start = bytes_.size();
      append_bytes(bytes_, frame.whole.first(AsepriteFrame::header_size));
      for (const AsepriteChunk& chunk : frame.chunks) write_chunk(chunk);
      overwrite(bytes_, start, bytes_.size() - start, 4);
    }
    overwrite(bytes_, 0, bytes_.size(), 4);
    if (edits_.becomes_rgba) overwrite(bytes_, depth_field, 32, 2);
    return std::move(bytes_);
  }

 private:
  void write_chunk(const AsepriteChunk& chunk) {
    const std::size_t start = bytes_.size();
    if (const auto pixels = edits_.pixels.find(chunk.offset); pixels != edits_.pixels.end()) {
      write_pixels(chunk, pixels->second);
    } else if (!is_palette(chunk.type) || !edits_.palette || !write_palette(chunk)) {
      append_bytes(bytes_, chunk.whole);
    }
    overwrite(bytes_, start, bytes_.size() - start, 4);
    limits::check(std::ssize(bytes_), limits::file_bytes, "bytes", file_.file);
  }

  void write_pixels(const AsepriteChunk& chunk, ByteView pixels) {
    const bool is_tileset = chunk.type == AsepriteChunkType::tileset;
    const StoredPixels old = is_tileset ? read_tileset_chunk(file_, chunk).pixels.value_or(StoredPixels{})
                                        : read_cel_chunk(file_, chunk).pixels;
    const std::size_t lead = old.offset - chunk.offset;
    append_bytes(bytes_, chunk.whole.first(lead));
    if (is_tileset) overwrite(bytes_, bytes_.size() - 4, pixels.size(), 4);
    append_bytes(bytes_, pixels);
    append_bytes(bytes_, chunk.whole.subspan(lead + old.data.size()));
  }

  /// False when the chunk can stay. Once one has changed, all that follow are written whole.
  bool write_palette(const AsepriteChunk& chunk) {
    const bool counts = track_.apply(chunk);
    const std::vector<Color> colors = edits_.palette(track_.colors());
    changed_ = changed_ || colors != track_.colors();
    if (!changed_) return false;
    if (colors.size() != track_.colors().size() && !resized_) overwrite(bytes_, color_count_field, colors.size(), 2);
    resized_ = true;
    const bool fits_old =
        colors.size() <= 256 && std::all_of(colors.begin(), colors.end(), [](Color c) { return c.a == 255; });
    // Readers pass over the old kind once they have seen the new one.
    uses_new_kind_ = uses_new_kind_ || chunk.type == AsepriteChunkType::palette || (counts && !fits_old);
    append_little_endian(bytes_, 0, 4);
    if (counts && uses_new_kind_) {
      write_new_palette(colors);
    } else {
      write_old_palette(std::span(colors).first(std::min<std::size_t>(colors.size(), 256)));
    }
    return true;
  }

  void write_new_palette(std::span<const Color> colors) {
    append_little_endian(bytes_, static_cast<int>(AsepriteChunkType::palette), 2);
    append_little_endian(bytes_, colors.size(), 8);  // And the first index, 0.
    append_little_endian(bytes_, colors.size() - 1, 4);
    append_little_endian(bytes_, 0, 8);
    for (std::size_t index = 0; index < colors.size(); ++index) {
      const auto name = track_.names().find(index);
      const bool named = name != track_.names().end();
      append_little_endian(bytes_, named ? 1 : 0, 2);
      bytes_.insert(bytes_.end(), {colors[index].r, colors[index].g, colors[index].b, colors[index].a});
      if (!named) continue;
      append_little_endian(bytes_, name->second.size(), 2);
      append_bytes(bytes_, bytes_of(name->second));
    }
  }

  void write_old_palette(std::span<const Color> colors) {
    append_little_endian(bytes_, static_cast<int>(AsepriteChunkType::old_palette), 2);
    bytes_.insert(bytes_.end(), {1, 0, 0, static_cast<std::uint8_t>(colors.size())});  // One packet, from index 0.
    for (const Color color : colors) bytes_.insert(bytes_.end(), {color.r, color.g, color.b});
  }

  const AsepriteFile& file_;
  const AsepriteEdits& edits_;
  PaletteTrack track_;
  Bytes bytes_;
  bool changed_ = false;
  bool resized_ = false;
  bool uses_new_kind_ = false;
};

}  // namespace

Bytes rewritten(const AsepriteFile& file, const AsepriteEdits& edits) { return Rewriter(file, edits).write(); }

}  // namespace spritepipe::formats::recolor

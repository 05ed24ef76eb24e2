#include "formats/aseprite/palette_track.hpp"

#include <fmt/format.h>

namespace spritepipe::formats {
namespace {

constexpr Color unset_palette_entry{0, 0, 0, 255};
constexpr std::size_t most_palette_entries = 65'536;

// The top two bits are repeated at the bottom, so that 63 becomes 255.
Color widened_from_6_bits(Color color) {
  const auto widened = [](std::uint8_t value) { return static_cast<std::uint8_t>(value << 2 | (value >> 4 & 3)); };
  return {widened(color.r), widened(color.g), widened(color.b), 255};
}

}  // namespace

PaletteTrack::PaletteTrack(const AsepriteFile& file)
    : file_(file), colors_(static_cast<std::size_t>(file.color_count), unset_palette_entry) {}

bool PaletteTrack::apply(const AsepriteChunk& chunk) {
  if (chunk.type == AsepriteChunkType::palette) {
    has_new_kind_ = true;
    apply_new(file_.reader(chunk));
    return true;
  }
  const bool six_bits = chunk.type == AsepriteChunkType::old_palette_6_bit;
  if (has_new_kind_ || (!six_bits && chunk.type != AsepriteChunkType::old_palette)) return false;
  apply_old(file_.reader(chunk), six_bits);
  return true;
}

void PaletteTrack::apply_new(ByteReader reader) {
  const std::uint32_t size = reader.dword();
  const std::uint32_t first = reader.dword();
  const std::uint32_t last = reader.dword();
  if (size > most_palette_entries || last >= most_palette_entries) {
    reader.refuse(fmt::format("a palette has at most {} colours", most_palette_entries));
  }
  reader.take(8);
  if (size > 0) colors_.resize(size, unset_palette_entry);
  for (std::uint32_t index = first; index <= last; ++index) {
    const bool named = (reader.word() & 1) != 0;
    const Color color = reader.rgba();
    if (named) names_[index] = reader.text();
    if (index < colors_.size()) colors_[index] = color;
  }
}

void PaletteTrack::apply_old(ByteReader reader, bool six_bits) {
  std::size_t index = 0;
  for (int packets = reader.word(); packets > 0; --packets) {
    index += reader.byte();
    const std::size_t stated = reader.byte();
    const std::size_t end = index + (stated == 0 ? 256 : stated);
    if (end > 256) reader.refuse("a palette of the old kind has at most 256 colours");
    if (end > colors_.size()) colors_.resize(end, unset_palette_entry);
    for (; index < end; ++index) {
      const Color color = reader.rgb();
      colors_[index] = six_bits ? widened_from_6_bits(color) : color;
    }
  }
}

}  // namespace spritepipe::formats

#include "formats/palette/tables.hpp"

#include <fmt/format.h>

#include "base/byte_order.hpp"
#include "base/diagnostics.hpp"

namespace spritepipe::formats::palette {
namespace {

constexpr std::size_t table_colors = 256;
constexpr std::size_t table_size = 3 * table_colors;
constexpr std::size_t no_clear_entry = 0xffff;

model::Palette entries_every(std::size_t step, ByteView bytes) {
  model::Palette palette;
  for (std::size_t at = 0; at + step <= bytes.size(); at += step) {
    palette.entries.push_back({{bytes[at], bytes[at + 1], bytes[at + 2], 255}});
  }
  return palette;
}

}  // namespace

bool is_riff_palette(ByteView content) {
  return text_in(content).starts_with("RIFF") && content.size() >= 12 && text_in(content.subspan(8, 4)) == "PAL ";
}

model::Palette read_riff(ByteView content, const std::string& file) {
  for (std::uint64_t at = 12; at + 12 <= content.size();) {
    const ByteView chunk = content.subspan(at);
    if (text_in(chunk).starts_with("data")) {
      const std::size_t size = std::size_t{4} * little_endian(chunk.subspan(10, 2));
      if (12 + size > chunk.size()) break;
      return entries_every(4, chunk.subspan(12, size));
    }
    const std::uint64_t size = little_endian(chunk.subspan(4, 4));
    at += 8 + size + size % 2;
  }
  throw Failure({.file = file, .cause = fmt::format("the RIFF palette is cut short at {} bytes", content.size())});
}

bool is_color_table(ByteView content) { return content.size() == table_size || content.size() == table_size + 4; }

model::Palette read_color_table(ByteView content, const std::string& file) {
  model::Palette palette = read_bare_rgb(content.first(table_size));
  if (content.size() == table_size) return palette;
  const std::size_t count = big_endian(content.subspan(table_size, 2));
  if (count > table_colors) {
    throw Failure({.file = file,
                   .place = fmt::format("byte {}", table_size),
                   .cause = fmt::format("a colour table cannot have {} colours", count)});
  }
  if (count != 0) palette.entries.resize(count);
  // Aseprite writes 0 here for every palette, and believing it would erase each palette's first colour.
  const std::size_t clear = big_endian(content.subspan(table_size + 2, 2));
  if (clear != 0 && clear < palette.entries.size()) palette.entries[clear].color.a = 0;
  return palette;
}

Bytes color_table_bytes(const model::Palette& palette, const std::string& file) {
  const auto refuse = [&](const std::string& cause) {
    throw Failure({.file = file, .cause = cause, .hint = "use .gpl, .pal, .hex, .txt or .png"});
  };
  const std::vector<Color> colors = model::colors_of(palette);
  if (colors.size() > table_colors) refuse(fmt::format("an .act file holds 256 colours, not {}", colors.size()));
  Bytes bytes;
  std::size_t clear = no_clear_entry;
  for (std::size_t entry = 0; entry < colors.size(); ++entry) {
    const Color color = colors[entry];
    bytes.insert(bytes.end(), {color.r, color.g, color.b});
    if (color.a == 255) continue;
    if (color.a != 0 || entry == 0 || clear != no_clear_entry) {
      refuse(fmt::format("entry {} is {}, but an .act file has no alpha beyond one clear entry after the first", entry,
                         model::hex_of(color)));
    }
    clear = entry;
  }
  bytes.resize(table_size);
  append_big_endian(bytes, colors.size(), 2);
  append_big_endian(bytes, clear, 2);
  return bytes;
}

model::Palette read_bare_rgb(ByteView content) { return entries_every(3, content); }

}  // namespace spritepipe::formats::palette

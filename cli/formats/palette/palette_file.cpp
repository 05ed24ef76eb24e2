#include "formats/palette/palette_file.hpp"

#include <algorithm>

#include "base/byte_order.hpp"
#include "base/limits.hpp"
#include "base/path.hpp"
#include "base/unicode.hpp"
#include "formats/aseprite/palette_track.hpp"
#include "formats/bitmap/bitmap.hpp"
#include "formats/gif/gif_frames.hpp"
#include "formats/image/image_file.hpp"
#include "formats/image/image_writer.hpp"
#include "formats/palette/adobe_swatches.hpp"
#include "formats/palette/picture.hpp"
#include "formats/palette/tables.hpp"
#include "formats/palette/text.hpp"
#include "formats/png/png_file.hpp"

namespace spritepipe::formats {
namespace palette {
namespace {

constexpr std::int64_t most_entries = 65'536;
constexpr std::int64_t most_bytes = std::int64_t{16} << 20;

model::Palette read_first_aseprite_palette(ByteView content, const std::string& file) {
  const AsepriteFile sprite = parse_aseprite(content, file);
  PaletteTrack track(sprite);
  bool found = false;
  for (const AsepriteChunk& chunk : sprite.frames.front().chunks) found = track.apply(chunk) || found;
  if (!found) return {};
  model::Palette palette = model::palette_of(track.colors());
  for (const auto& [index, name] : track.names()) {
    if (index < palette.entries.size()) palette.entries[index].name = name;
  }
  return palette;
}

bool is_plain_ascii(ByteView content) {
  return std::all_of(content.begin(), content.end(),
                     [](std::uint8_t c) { return (c >= ' ' && c <= '~') || c == '\t' || c == '\r' || c == '\n'; });
}

model::Palette read_any(ByteView content, const std::string& file, Diagnostics& diagnostics) {
  const std::string extension = extension_of(path_of(file));
  const bool table_sized = is_color_table(content);
  // A colour table can begin with any two bytes, so a signature that short is not enough.
  if (is_aseprite(content) && (!table_sized || little_endian(content.first(4)) == content.size())) {
    return read_first_aseprite_palette(content, file);
  }
  if (is_png(content) || is_gif(content) || (has_image_extension(path_of(file)) && is_bitmap(content))) {
    return palette_in_picture(decode_image(content, file));
  }
  limits::check(std::ssize(content), most_bytes, "bytes", file);
  if (is_adobe_swatches(content)) return read_adobe_swatches(content, file);
  if (is_riff_palette(content)) return read_riff(content, file);
  // Plain text without a single colour is read as text too, so that the error points at a line.
  const std::string text = peeked_text(content);
  if (is_palette_text(text) || is_plain_ascii(table_sized ? content : bytes_of(text))) {
    return read_text(decoded_text(content, file, diagnostics), file);
  }
  if (table_sized) return read_color_table(content, file);
  if (content.size() % 3 == 0 && extension == ".pal") return read_bare_rgb(content);
  throw Failure({.file = file,
                 .cause = "this is no kind of palette that can be read",
                 .hint = "use .gpl, .pal (JASC, RIFF or bare RGB), .hex, Paint.NET's .txt, .act, Adobe's .ase, "
                         "a picture of swatches or an .aseprite file"});
}

Bytes bytes_in(std::string_view text) { return {text.begin(), text.end()}; }

}  // namespace
}  // namespace palette

model::Palette decode_palette(ByteView content, const std::string& file) {
  Diagnostics unheard;
  return decode_palette(content, file, unheard);
}

model::Palette decode_palette(ByteView content, const std::string& file, Diagnostics& diagnostics) {
  model::Palette read = palette::read_any(content, file, diagnostics);
  if (read.entries.empty()) throw Failure({.file = file, .cause = "this palette has no colours"});
  limits::check(std::ssize(read.entries), palette::most_entries, "colours", file);
  return read;
}

Bytes encode_palette(const model::Palette& colors, const std::string& file) {
  const std::string extension = extension_of(path_of(file));
  if (colors.entries.empty()) throw Failure({.file = file, .cause = "there are no colours to write"});
  limits::check(std::ssize(colors.entries), palette::most_entries, "colours", file);
  if (extension == ".gpl") return palette::bytes_in(palette::gimp_text(colors));
  if (extension == ".pal") return palette::bytes_in(palette::jasc_text(colors));
  if (extension == ".hex") return palette::bytes_in(palette::hex_text(colors));
  if (extension == ".txt") return palette::bytes_in(palette::paint_net_text(colors));
  if (extension == ".act") return palette::color_table_bytes(colors, file);
  if (extension == ".ase") return palette::adobe_swatches_bytes(colors, file);
  if (extension == ".png") return encode_png(palette::picture_of(colors));
  throw Failure({.file = file,
                 .cause = "the extension names no palette format that can be written",
                 .hint = "use .gpl, .pal, .hex, .txt, .act, .ase or .png"});
}

}  // namespace spritepipe::formats

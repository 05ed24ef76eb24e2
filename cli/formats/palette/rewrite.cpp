// Changes the colours of a palette file that a user keeps. The file is first patched where it stands, and the patch
// counts only if it reads back as the wanted colours. It does not where, say, a colour needs an alpha column.

#include <algorithm>

#include "base/diagnostics.hpp"
#include "base/unicode.hpp"
#include "formats/image/image_file.hpp"
#include "formats/image/image_writer.hpp"
#include "formats/palette/palette_file.hpp"
#include "formats/palette/text.hpp"
#include "formats/png/png_file.hpp"

namespace spritepipe::formats {
namespace {

Bytes patched_palette(ByteView content, const std::string& file, const std::vector<Color>& from,
                      const std::vector<Color>& to) {
  if (!is_png(content)) {
    const std::string text = palette::text_with_colors(text_in(content), file, to);
    return {text.begin(), text.end()};
  }
  model::Image picture = decode_image(content, file);
  for (Color& pixel : picture.pixels) {
    const auto entry = static_cast<std::size_t>(std::find(from.begin(), from.end(), pixel) - from.begin());
    if (entry < std::min(from.size(), to.size())) pixel = to[entry];
  }
  return encode_png(picture);
}

// Whether writing the file afresh would lose no art. A picture is only a palette if it is all swatches of one size.
bool is_only_a_palette(ByteView content, const Path& path, const std::vector<Color>& colors) {
  if (is_png(content)) {
    const std::vector<Color> pixels = decode_image(content, text_of(path)).pixels;
    const std::size_t swatch = pixels.size() / colors.size();
    const auto fills_swatches = [&](Color color) { return std::ranges::count(pixels, color) % swatch == 0; };
    return swatch * colors.size() == pixels.size() && std::ranges::all_of(colors, fills_swatches);
  }
  const std::string extension = extension_of(path);
  const bool is_swatch_file = extension == ".ase" && text_in(content).starts_with("ASEF");
  return is_swatch_file || extension == ".act" || extension == ".pal" || palette::is_palette_text(peeked_text(content));
}

}  // namespace

Bytes rewritten_palette(ByteView content, const Path& path, const model::Palette& wanted) {
  const std::string file = text_of(path);
  const std::vector<Color> from = model::colors_of(decode_palette(content, file));
  const std::vector<Color> to = model::colors_of(wanted);
  try {
    Bytes patched = patched_palette(content, file, from, to);
    if (model::colors_of(decode_palette(patched, file)) == to) return patched;
  } catch (const Failure&) {
    // Binary formats and UTF-16 cannot be patched.
  }
  if (is_only_a_palette(content, path, from)) return encode_palette(wanted, file);
  throw Failure({.file = file,
                 .cause = "it holds more than a palette, so the editor does not write over it",
                 .hint = "make a new variant from these colours, and revert this one"});
}

}  // namespace spritepipe::formats

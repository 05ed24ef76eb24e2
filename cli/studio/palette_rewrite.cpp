#include "studio/palette_rewrite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/image/image_file.hpp"
#include "formats/image/image_writer.hpp"
#include "formats/palette/palette_file.hpp"
#include "formats/palette/picture.hpp"
#include "formats/palette/text.hpp"
#include "formats/png/png_file.hpp"

namespace spritepipe::studio {
namespace {

// A stretch of text, and what goes in its place.
struct Respelling {
  std::size_t length = 0;
  std::string text;
};

std::string_view word_at(std::string_view text, std::string_view letters) {
  return text.substr(0, text.find_first_not_of(letters));
}

// "12 34 56", with alpha or without.
std::optional<Respelling> respelled_in_decimal(std::string_view text, Color from, Color to) {
  // Numbers that are padded into columns stay in them.
  const std::string_view numbers = word_at(text, " 0123456789");
  const bool in_columns = numbers.starts_with(' ') || numbers.find("  ") < numbers.find_last_not_of(' ');
  Respelling found;
  for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
    const std::string_view gap = word_at(text.substr(found.length), " \t,");
    const std::string_view digits = word_at(text.substr(found.length + gap.size()), "0123456789");
    if (digits != std::to_string(from.*channel)) return channel == &Color::a ? std::optional(found) : std::nullopt;
    const std::string number = std::to_string(to.*channel);
    const bool padded = in_columns && gap.find_first_not_of(' ') == std::string_view::npos;
    const std::size_t width = std::max(gap.size() + digits.size(), number.size() + (found.length > 0 ? 1 : 0));
    found.text += padded ? fmt::format("{:>{}}", number, width) : std::string(gap) + number;
    found.length += gap.size() + digits.size();
  }
  return found;
}

std::optional<Respelling> respelled_in_hex(std::string_view text, Color from, Color to, bool capitals) {
  const std::string_view prefix = text.starts_with("0x") ? "0x" : text.starts_with('#') ? "#" : "";
  const std::string digits = lower_case(word_at(text.substr(prefix.size()), "0123456789abcdefABCDEF"));
  const auto alpha_last = [](Color c) { return fmt::format("{:02x}{:02x}{:02x}{:02x}", c.r, c.g, c.b, c.a); };
  const auto alpha_first = [&](Color c) { return alpha_last({c.a, c.r, c.g, c.b}); };
  std::string spelled = digits == model::hex_of(from) ? model::hex_of(to)
                        : digits == alpha_last(from)  ? alpha_last(to)
                        : digits == alpha_first(from) ? alpha_first(to)
                                                      : "";
  if (spelled.empty()) return std::nullopt;
  for (char& digit : spelled) digit = capitals && digit >= 'a' ? static_cast<char>(digit - 'a' + 'A') : digit;
  return Respelling{prefix.size() + digits.size(), std::string(prefix) + spelled};
}

// Each line that starts with the next colour gets the new one in the same spelling.
Bytes respelled(std::string_view text, const std::vector<Color>& from, const std::vector<Color>& to) {
  std::string result;
  std::size_t entry = 0;
  bool capitals = false;
  while (!text.empty()) {
    std::string_view line = text.substr(0, std::min(text.find_first_of("\r\n"), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    const std::string_view mark = line.starts_with("\xEF\xBB\xBF") ? line.substr(0, 3) : "";
    result += mark;
    line.remove_prefix(mark.size());
    if (entry < std::min(from.size(), to.size())) {
      const bool own_capitals = line.substr(0, 9).find_first_of("ABCDEF") < line.substr(0, 9).find_first_of(" \t;");
      std::optional<Respelling> found = respelled_in_hex(line, from[entry], to[entry], capitals || own_capitals);
      capitals = capitals || (found && own_capitals);
      if (!found) found = respelled_in_decimal(line, from[entry], to[entry]);
      if (found && from[entry] != to[entry]) {
        result += found->text;
        line.remove_prefix(found->length);
      }
      entry += found ? 1 : 0;
    }
    result += line;
  }
  return {result.begin(), result.end()};
}

Bytes repainted(model::Image picture, const std::vector<Color>& from, const std::vector<Color>& to) {
  for (Color& pixel : picture.pixels) {
    const auto entry = static_cast<std::size_t>(std::find(from.begin(), from.end(), pixel) - from.begin());
    if (entry < std::min(from.size(), to.size())) pixel = to[entry];
  }
  return formats::encode_png(picture);
}

bool reads_back(const Bytes& content, const std::string& file, const std::vector<Color>& colors) {
  try {
    return model::colors_of(formats::decode_palette(content, file)) == colors;
  } catch (const Failure&) {
    return false;
  }
}

}  // namespace

Bytes rewritten_palette(ByteView content, const Path& path, const model::Palette& wanted) {
  const std::string file = text_of(path);
  const model::Palette present = formats::decode_palette(content, file);
  const std::vector<Color> from = model::colors_of(present);
  const std::vector<Color> to = model::colors_of(wanted);
  bool only_a_palette = formats::palette::is_palette_text(peeked_text(content));
  Bytes patched;
  if (formats::is_png(content)) {
    const model::Image picture = formats::decode_image(content, file);
    patched = repainted(picture, from, to);
    const std::size_t swatch = picture.pixels.size() / from.size();
    only_a_palette =
        swatch * from.size() == picture.pixels.size() && std::all_of(from.begin(), from.end(), [&](Color color) {
          return std::count(picture.pixels.begin(), picture.pixels.end(), color) % swatch == 0;
        });
  } else if (only_a_palette) {
    patched = respelled(text_in(content), from, to);
  } else if (const std::string extension = extension_of(path);
             extension == ".act" || extension == ".pal" || extension == ".ase") {
    only_a_palette = extension != ".ase" || text_in(content).starts_with("ASEF");
  }
  if (reads_back(patched, file, to)) return patched;
  if (only_a_palette) return formats::encode_palette(wanted, file);
  throw Failure({.file = file,
                 .cause = "it holds more than a palette, so the editor does not write over it",
                 .hint = "make a new variant from these colours, and revert this one"});
}

}  // namespace spritepipe::studio

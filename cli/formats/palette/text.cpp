#include "formats/palette/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace spritepipe::formats::palette {
namespace {

constexpr std::string_view gimp_heading = "gimp palette";
constexpr std::string_view jasc_heading = "jasc-pal";

enum class Notation { decimal, hex, hex_alpha_first };

/// A palette, with the stretch of its text that spells each colour.
struct ParsedText {
  Notation notation = Notation::decimal;
  model::Palette palette{};
  std::vector<std::string_view> spellings{};
};

struct Line {
  int number = 0;
  std::string_view text;
};

/// Those that are not blank, whichever way they end.
std::vector<Line> lines_of(std::string_view text) {
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    if (const std::string_view line = trimmed(text.substr(0, end)); !line.empty()) lines.push_back({number, line});
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  return lines;
}

std::string_view take_word(std::string_view& rest) {
  const std::string_view word = rest.substr(0, rest.find_first_of(" \t,"));
  rest = trimmed(rest.substr(std::min(word.size() + 1, rest.size())));
  return word;
}

/// What follows `key`, which is in lower case.
std::optional<std::string_view> after(std::string_view key, std::string_view text) {
  if (lower_case(text.substr(0, key.size())) != key) return std::nullopt;
  return trimmed(text.substr(key.size()));
}

std::optional<unsigned> number_in(std::string_view word) {
  unsigned value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return error == std::errc{} && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

[[noreturn]] void refuse_line(const std::string& file, const Line& line, std::string_view expected) {
  constexpr std::size_t most_quoted = 60;
  throw Failure({.file = file,
                 .line = line.number,
                 .column = 1,
                 .cause = fmt::format("\"{}\" is not {}", line.text.substr(0, most_quoted), expected)});
}

/// Adds the colour of a line's first three numbers, or with `alpha` four if it has them. Returns the rest of the line.
std::string_view add_decimal_color(ParsedText& parsed, bool alpha, const Line& line, const std::string& file) {
  std::string_view rest = line.text;
  std::string_view word;
  const auto channel = [&] {
    word = take_word(rest);
    const std::optional<unsigned> value = number_in(word);
    if (!value || *value > 255) refuse_line(file, line, "a colour: red, green and blue, each from 0 to 255");
    return static_cast<std::uint8_t>(*value);
  };
  Color color{channel(), channel(), channel(), 255};
  if (std::string_view ahead = rest; alpha && number_in(take_word(ahead))) color.a = channel();
  parsed.palette.entries.push_back({color});
  parsed.spellings.emplace_back(line.text.data(), word.data() + word.size());
  return rest;
}

ParsedText read_gimp(std::span<const Line> lines, const std::string& file) {
  ParsedText parsed;
  bool has_alpha = false;
  for (const Line& line : lines) {
    if (const auto name = after("name:", line.text)) {
      parsed.palette.name = *name;
    } else if (const auto lospec_name = after("#palette name:", line.text)) {
      parsed.palette.name = *lospec_name;
    } else if (const auto channels = after("channels:", line.text)) {
      has_alpha = lower_case(*channels) == "rgba";
    } else if (!line.text.starts_with('#') && !after("columns:", line.text)) {
      const std::string_view entry_name = add_decimal_color(parsed, has_alpha, line, file);
      if (entry_name != "Untitled") parsed.palette.entries.back().name = entry_name;
    }
  }
  return parsed;
}

ParsedText read_jasc(std::span<const Line> lines, const std::string& file) {
  if (lines.size() < 2) return {};
  if (!number_in(lines[0].text)) refuse_line(file, lines[0], "a version, such as 0100");
  const std::optional<unsigned> count = number_in(lines[1].text);
  if (!count) refuse_line(file, lines[1], "the number of colours");
  ParsedText parsed;
  for (const Line& line : lines.subspan(2)) {
    if (!line.text.starts_with('#')) add_decimal_color(parsed, true, line, file);
  }
  if (parsed.spellings.size() == *count) return parsed;
  throw Failure({.file = file,
                 .line = lines[1].number,
                 .column = 1,
                 .cause = fmt::format("{} colours are announced, but {} follow", *count, parsed.spellings.size()),
                 .hint = "correct the number, unless the file is cut short"});
}

// "#12345g" is a mistyped colour, and "#skin" a remark.
bool is_remark(std::string_view text) {
  if (text.starts_with(';') || text.starts_with("//")) return true;
  if (!text.starts_with('#')) return false;
  const std::string_view word = take_word(text).substr(1);
  const auto digits = std::count_if(word.begin(), word.end(), [](char c) {
    return std::string_view("0123456789abcdefABCDEF").find(c) != std::string_view::npos;
  });
  return digits == 0 || std::ssize(word) - digits > 1;
}

// Eight digits are rrggbbaa in a hex list and aarrggbb in Paint.NET's files. Where the content cannot tell, the name
// does.
bool has_alpha_first(std::span<const Line> lines, const model::Palette& as_hex, const std::string& file) {
  const auto names_paint_net = [](const Line& line) {
    return line.text.starts_with(';') && lower_case(line.text).find("paint.net") != std::string::npos;
  };
  if (std::any_of(lines.begin(), lines.end(), names_paint_net)) return true;
  const auto fits = [](Line line) {
    return is_remark(line.text) || (!line.text.starts_with("0x") && take_word(line.text).size() == 8);
  };
  if (!std::all_of(lines.begin(), lines.end(), fits)) return false;
  const auto count_full = [&](std::uint8_t Color::*channel) {
    return std::count_if(as_hex.entries.begin(), as_hex.entries.end(),
                         [&](const model::PaletteEntry& entry) { return entry.color.*channel == 255; });
  };
  const std::string extension = extension_of(path_of(file));
  if (extension == ".hex") return false;
  return count_full(&Color::r) + (extension == ".txt" ? 1 : 0) > count_full(&Color::a);
}

ParsedText read_hex_list(std::span<const Line> lines, Notation notation, const std::string& file) {
  ParsedText parsed{notation};
  model::Palette& palette = parsed.palette;
  for (const Line& line : lines) {
    if (is_remark(line.text)) continue;
    std::string_view rest = trimmed(line.text.substr(0, line.text.find(';')));
    const std::size_t first = palette.entries.size();
    for (std::string_view ahead = rest; const auto typed = model::parse_color(take_word(ahead)); rest = ahead) {
      const Color read = typed->color;
      const bool alpha_first = notation == Notation::hex_alpha_first && typed->has_alpha;
      palette.entries.push_back({alpha_first ? Color{read.g, read.b, read.a, read.r} : read});
      parsed.spellings.push_back(take_word(rest));
    }
    const std::size_t count = palette.entries.size() - first;
    if (count == 0 || (count > 1 && !rest.empty())) refuse_line(file, line, "a colour: rrggbb or rrggbbaa");
    if (!is_remark(rest)) palette.entries.back().name = rest;
  }
  return parsed;
}

ParsedText parse_text(std::string_view text, const std::string& file) {
  const std::vector<Line> lines = lines_of(text);
  if (lines.empty()) return {};
  if (after(gimp_heading, lines.front().text)) return read_gimp(std::span(lines).subspan(1), file);
  if (after(jasc_heading, lines.front().text)) return read_jasc(std::span(lines).subspan(1), file);
  ParsedText as_hex = read_hex_list(lines, Notation::hex, file);
  return has_alpha_first(lines, as_hex.palette, file) ? read_hex_list(lines, Notation::hex_alpha_first, file) : as_hex;
}

/// Each number is padded to `width`.
std::string decimal_text(Color color, bool alpha, int width, std::string_view gap = " ") {
  const std::string rgb = fmt::format("{0:{3}}{4}{1:{3}}{4}{2:{3}}", color.r, color.g, color.b, width, gap);
  return alpha ? fmt::format("{}{}{:{}}", rgb, gap, color.a, width) : rgb;
}

std::string hex_digits(Color color, bool alpha, Notation notation, bool capitals) {
  std::uint32_t value = color.r << 16 | color.g << 8 | color.b;
  if (alpha)
    value = notation == Notation::hex_alpha_first ? std::uint32_t{color.a} << 24 | value : value << 8 | color.a;
  return capitals ? fmt::format("{:0{}X}", value, alpha ? 8 : 6) : fmt::format("{:0{}x}", value, alpha ? 8 : 6);
}

/// With the separator of `old`, and with alpha if that has it. Numbers that are padded into columns stay in them.
std::string decimal_like(std::string_view old, Color color) {
  int numbers = 0;
  for (std::string_view rest = trimmed(old); !rest.empty(); take_word(rest)) ++numbers;
  if (old.starts_with(' ') || old.find("  ") != std::string_view::npos) return decimal_text(color, numbers > 3, 3);
  const std::string_view after_red = old.substr(old.find_first_of(" \t,"));
  return decimal_text(color, numbers > 3, 1, after_red.substr(0, after_red.find_first_not_of(" \t,")));
}

/// With the `#` or `0x` of `old`, and with alpha if that has it.
std::string hex_like(std::string_view old, Color color, Notation notation, bool capitals) {
  const bool had_alpha = model::parse_color(old).value_or(model::TypedColor{}).has_alpha;
  const std::string prefix(old.substr(0, old.size() - (had_alpha ? 8 : 6)));
  return prefix + hex_digits(color, had_alpha || color.a != 255, notation, capitals);
}

bool has_translucency(const model::Palette& palette) {
  return std::any_of(palette.entries.begin(), palette.entries.end(),
                     [](const model::PaletteEntry& entry) { return entry.color.a != 255; });
}

std::string on_one_line(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return c < ' '; }, ' ');
  return text;
}

}  // namespace

bool is_palette_text(std::string_view text) {
  const std::vector<Line> lines = lines_of(text);
  return std::any_of(lines.begin(), lines.end(), [](Line line) {
    return after(gimp_heading, line.text) || after(jasc_heading, line.text) || model::parse_color(take_word(line.text));
  });
}

model::Palette read_text(std::string_view text, const std::string& file) { return parse_text(text, file).palette; }

std::string text_with_colors(std::string_view text, const std::string& file, std::span<const Color> colors) {
  const ParsedText parsed =
      parse_text(text.substr(text.starts_with(utf8.byte_order_mark) ? utf8.byte_order_mark.size() : 0), file);
  const bool capitals = std::ranges::any_of(
      parsed.spellings, [](std::string_view old) { return old.find_first_of("ABCDEF") != std::string_view::npos; });
  const bool decimal = parsed.notation == Notation::decimal;
  std::string result(text);
  // From the last to the first, so that no replacement moves one that is still to come.
  for (std::size_t entry = std::min(colors.size(), parsed.spellings.size()); entry-- > 0;) {
    if (colors[entry] == parsed.palette.entries[entry].color) continue;
    std::size_t start = parsed.spellings[entry].data() - text.data();
    const std::size_t end = start + parsed.spellings[entry].size();
    while (decimal && start > 0 && text[start - 1] == ' ') --start;  // The padding of the first column.
    const std::string_view old = text.substr(start, end - start);
    result.replace(
        start, old.size(),
        decimal ? decimal_like(old, colors[entry]) : hex_like(old, colors[entry], parsed.notation, capitals));
  }
  return result;
}

std::string gimp_text(const model::Palette& palette) {
  const bool alpha = has_translucency(palette);
  std::string text = "GIMP Palette\n";
  if (!palette.name.empty()) text += fmt::format("Name: {}\n", on_one_line(palette.name));
  text += alpha ? "Channels: RGBA\n#\n" : "#\n";
  for (const auto& [color, name] : palette.entries) {
    text += fmt::format("{}\t{}\n", decimal_text(color, alpha, 3), name.empty() ? "Untitled" : on_one_line(name));
  }
  return text;
}

std::string jasc_text(const model::Palette& palette) {
  const bool alpha = has_translucency(palette);
  std::string text = fmt::format("JASC-PAL\r\n0100\r\n{}\r\n", palette.entries.size());
  for (const Color color : model::colors_of(palette)) text += decimal_text(color, alpha, 1) + "\r\n";
  return text;
}

std::string hex_text(const model::Palette& palette) {
  std::string text;
  for (const Color color : model::colors_of(palette)) text += model::hex_of(color) + '\n';
  return text;
}

std::string paint_net_text(const model::Palette& palette) {
  std::string text = ";paint.net Palette File\r\n";
  for (const Color color : model::colors_of(palette))
    text += hex_digits(color, true, Notation::hex_alpha_first, true) + "\r\n";
  return text;
}

}  // namespace spritepipe::formats::palette

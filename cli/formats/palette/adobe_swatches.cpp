#include "formats/palette/adobe_swatches.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "base/byte_order.hpp"
#include "base/diagnostics.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace spritepipe::formats::palette {
namespace {

constexpr std::uint32_t color_block = 0x0001;
constexpr std::uint32_t group_block = 0xC001;

class SwatchReader {
 public:
  SwatchReader(ByteView bytes, std::size_t offset, const std::string& file)
      : rest_(bytes), offset_(offset), file_(file) {}

  ByteView take(std::size_t size) {
    if (size > rest_.size()) refuse("the swatch file is cut short");
    const ByteView taken = rest_.first(size);
    rest_ = rest_.subspan(size);
    offset_ += size;
    return taken;
  }
  std::uint32_t number(std::size_t size) { return big_endian(take(size)); }
  double real() {
    const auto value = std::bit_cast<float>(number(4));
    if (!std::isfinite(value)) refuse("a swatch's value is not a number");
    return value;
  }
  std::string name() {
    const ByteView units = take(std::size_t{2} * number(2));
    const std::string text = converted(text_in(units), utf16_big_endian, utf8);
    return text.substr(0, text.find('\0'));
  }
  SwatchReader block() {
    const std::size_t size = number(4);
    const std::size_t start = offset_;
    return {take(size), start, file_};
  }
  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[noreturn]] void refuse(const std::string& cause) const {
    throw Failure({.file = file_, .place = fmt::format("byte {}", offset_), .cause = cause});
  }

 private:
  ByteView rest_;
  std::size_t offset_;
  const std::string& file_;
};

using Shares = std::array<double, 3>;

// CIE Lab to XYZ, then the matrix from XYZ under D50 to linear sRGB, then sRGB's transfer curve. The constants are
// those of the two standards.
Shares srgb_of_lab(Shares lab) {
  const auto cubed = [](double t) { return t > 6.0 / 29 ? t * t * t : (t - 4.0 / 29) * 108 / 841; };
  const auto encoded = [](double v) { return v > 0.0031308 ? 1.055 * std::pow(v, 1 / 2.4) - 0.055 : 12.92 * v; };
  const double middle = (100 * lab[0] + 16) / 116;
  const double x = 0.96422 * cubed(middle + lab[1] / 500);  // Adobe's white is D50.
  const double y = cubed(middle);
  const double z = 0.82521 * cubed(middle - lab[2] / 200);
  return {encoded(3.1338561 * x - 1.6168667 * y - 0.4906146 * z),
          encoded(-0.9787684 * x + 1.9161415 * y + 0.0334540 * z),
          encoded(0.0719453 * x - 0.2289914 * y + 1.4052427 * z)};
}

Shares read_shares(SwatchReader& block) {
  const std::string space = lower_case(text_in(block.take(4)));
  if (space == "gray") {
    const double grey = block.real();
    return {grey, grey, grey};
  }
  if (space != "rgb " && space != "lab " && space != "cmyk") block.refuse("a swatch's colour model is unknown");
  const Shares values{block.real(), block.real(), block.real()};
  if (space != "cmyk") return space == "lab " ? srgb_of_lab(values) : values;
  const double paper = 1 - block.real();
  return {(1 - values[0]) * paper, (1 - values[1]) * paper, (1 - values[2]) * paper};
}

std::uint8_t channel_of(double share) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
}

/// UTF-16 behind its length, with a final zero.
void append_name(Bytes& bytes, std::string_view name) {
  constexpr std::size_t most_bytes = 0xfff0;  // The length has 16 bits, and no byte of UTF-8 makes more than one unit.
  const std::string units = converted(name.substr(0, most_bytes), utf8, utf16_big_endian) + std::string(2, '\0');
  append_big_endian(bytes, units.size() / 2, 2);
  append_bytes(bytes, bytes_of(units));
}

}  // namespace

model::Palette read_adobe_swatches(ByteView content, const std::string& file) {
  SwatchReader reader(content, 0, file);
  reader.take(8);
  model::Palette palette;
  for (std::uint32_t blocks = reader.number(4); blocks > 0; --blocks) {
    const std::uint32_t type = reader.number(2);
    SwatchReader block = reader.block();
    if (type == group_block && palette.name.empty() && !block.at_end()) palette.name = block.name();
    if (type != color_block) continue;
    std::string name = block.name();
    const auto [red, green, blue] = read_shares(block);
    palette.entries.push_back({{channel_of(red), channel_of(green), channel_of(blue), 255}, std::move(name)});
  }
  return palette;
}

Bytes adobe_swatches_bytes(const model::Palette& palette, const std::string& file) {
  constexpr int ordinary_color = 2;  // Neither global nor spot.
  Bytes bytes{'A', 'S', 'E', 'F', 0, 1, 0, 0};
  append_big_endian(bytes, palette.entries.size(), 4);
  for (const auto& [color, name] : palette.entries) {
    if (color.a != 255) {
      throw Failure({.file = file,
                     .cause = fmt::format("Adobe's swatches have no alpha, which {} needs", model::hex_of(color)),
                     .hint = "use .gpl, .pal, .hex, .txt or .png"});
    }
    Bytes block;
    append_name(block, name);
    append_bytes(block, bytes_of("RGB "));
    for (const std::uint8_t channel : {color.r, color.g, color.b}) {
      append_big_endian(block, std::bit_cast<std::uint32_t>(static_cast<float>(channel) / 255), 4);
    }
    append_big_endian(block, ordinary_color, 2);
    append_big_endian(bytes, color_block, 2);
    append_big_endian(bytes, block.size(), 4);
    append_bytes(bytes, block);
  }
  return bytes;
}

}  // namespace spritepipe::formats::palette

#include "formats/bitmap/bmp_runs.hpp"

#include <algorithm>
#include <array>

#include "base/byte_order.hpp"
#include "base/limits.hpp"

namespace spritepipe::formats {
namespace {

struct BmpHeader {
  static constexpr std::size_t size = 54;

  ByteView content;
  std::size_t pixels_start = little_endian(content.subspan(10, 4));
  std::size_t palette_start = std::size_t{14} + little_endian(content.subspan(14, 4));
  std::int64_t width = little_endian(content.subspan(18, 4));
  std::int64_t height = little_endian(content.subspan(22, 4));
  std::uint32_t depth = little_endian(content.subspan(28, 2));
  std::uint32_t compression = little_endian(content.subspan(30, 4));
};

/// The codes are pairs of bytes. A count above 0 repeats the value so often. A count of 0 makes the value an escape,
/// or, from 3 up, the number of literal pixels that follow, padded to an even number of bytes. With 4 bits a pixel, a
/// byte holds two indices that take turns.
///
/// Calls `put(x, y, index)` with y from the bottom. False unless the end mark is reached.
template <class Put>
bool follow_bmp_runs(ByteView codes, std::uint32_t depth, Put put) {
  enum Escape { end_of_row, end_of_image, jump };
  std::int64_t x = 0;
  std::int64_t y = 0;
  const auto index_in = [&](std::uint8_t byte, unsigned i) {
    return depth == 8 ? byte : byte >> (i % 2 == 0 ? 4 : 0) & 15;
  };
  while (codes.size() >= 2) {
    const std::uint8_t count = codes[0];
    const std::uint8_t value = codes[1];
    codes = codes.subspan(2);
    for (unsigned i = 0; i < count; ++i) put(x++, y, index_in(value, i));
    if (count > 0) continue;
    if (value == end_of_image) return true;
    const std::size_t size = value == jump ? 2 : (value * depth + 15) / 16 * 2;
    if (codes.size() < size) return false;
    if (value == end_of_row) {
      x = 0;
      ++y;
    } else if (value == jump) {
      x += codes[0];
      y += codes[1];
    } else {
      for (unsigned i = 0; i < value; ++i) put(x++, y, index_in(codes[i * depth / 8], i));
    }
    codes = codes.subspan(size);
  }
  return false;
}

}  // namespace

bool is_run_length_bmp(ByteView content) {
  if (content.size() < BmpHeader::size || !text_in(content).starts_with("BM")) return false;
  const BmpHeader header{content};
  return header.palette_start >= BmpHeader::size &&
         ((header.compression == 1 && header.depth == 8) || (header.compression == 2 && header.depth == 4));
}

std::optional<model::Image> decode_run_length_bmp(ByteView content, const std::string& file) {
  const BmpHeader header{content};
  limits::check_sheet(header.width, header.height, file);
  if (header.palette_start > header.pixels_start || header.pixels_start > content.size()) return std::nullopt;
  const ByteView codes = content.subspan(header.pixels_start);
  // A first pass draws nothing, so that a damaged file is refused before the memory is taken.
  if (!follow_bmp_runs(codes, header.depth, [](std::int64_t, std::int64_t, int) {})) return std::nullopt;

  std::array<Color, 256> palette;
  palette.fill({0, 0, 0, 255});
  for (std::size_t i = 0; i < std::min(palette.size(), (header.pixels_start - header.palette_start) / 4); ++i) {
    const ByteView entry = content.subspan(header.palette_start + 4 * i, 3);
    palette[i] = {entry[2], entry[1], entry[0], 255};
  }
  model::Image image(static_cast<int>(header.width), static_cast<int>(header.height));
  std::fill(image.pixels.begin(), image.pixels.end(), palette[0]);
  // Some writers encode the padding of each row too.
  follow_bmp_runs(codes, header.depth, [&](std::int64_t x, std::int64_t y, int index) {
    if (x >= header.width || y >= header.height) return;
    image.at(static_cast<int>(x), static_cast<int>(header.height - 1 - y)) = palette[index];
  });
  return image;
}

}  // namespace spritepipe::formats

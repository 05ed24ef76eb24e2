#include "formats/writers/png_writer.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <cstring>
#include <optional>

#include "formats/byte_order.hpp"
#include "formats/image_writer.hpp"
#include "formats/writers/compress.hpp"
#include "model/color_census.hpp"

namespace spritepipe::formats {
namespace {

constexpr int png_level = 6;
constexpr std::uint8_t png_filter_sub = 1;

struct IndexedPixels {
  std::vector<Color> colors;
  Bytes indices;
};

std::optional<IndexedPixels> index_pixels(const model::Image& image) {
  model::ColorCensus census;
  Bytes indices(image.pixels.size());
  Color last = image.pixels.front();
  std::size_t index = census.add(last);
  for (std::size_t pixel = 0; pixel < indices.size(); ++pixel) {
    if (image.pixels[pixel] != last) {
      last = image.pixels[pixel];
      index = census.add(last);
      if (index > 255) return std::nullopt;
    }
    indices[pixel] = static_cast<std::uint8_t>(index);
  }
  return IndexedPixels{census.colors(), std::move(indices)};
}

// Unfiltered: the repeats that deflate finds in pixel art are worth more than any prediction.
Bytes plain_rows(ByteView values, std::size_t row_bytes) {
  Bytes rows;
  rows.reserve(values.size() + values.size() / row_bytes);
  for (std::size_t start = 0; start < values.size(); start += row_bytes) {
    rows.push_back(0);
    rows.insert(rows.end(), values.data() + start, values.data() + start + row_bytes);
  }
  return rows;
}

// A row whose neighbours are seldom equal is a gradient or a photograph, where differences compress better.
void filter_smooth_rows(Bytes& rows, const model::Image& image) {
  const std::size_t row_bytes = static_cast<std::size_t>(image.width) * sizeof(Color);
  for (int y = 0; y < image.height; ++y) {
    int repeats = 0;
    for (int x = 1; x < image.width; ++x) repeats += image.at(x, y) == image.at(x - 1, y) ? 1 : 0;
    if (repeats * 4 >= image.width) continue;
    std::uint8_t* row = rows.data() + y * (row_bytes + 1);
    row[0] = png_filter_sub;
    for (std::size_t at = row_bytes; at > sizeof(Color); --at) {
      row[at] = static_cast<std::uint8_t>(row[at] - row[at - sizeof(Color)]);
    }
  }
}

}  // namespace

PngWriter::PngWriter() : bytes_(png_signature.begin(), png_signature.end()) {}

void PngWriter::chunk(std::string_view type, ByteView content) {
  append_big_endian(bytes_, content.size(), 4);
  const std::size_t start = bytes_.size();
  bytes_.insert(bytes_.end(), type.begin(), type.end());
  bytes_.insert(bytes_.end(), content.begin(), content.end());
  append_big_endian(bytes_, libdeflate_crc32(0, bytes_.data() + start, bytes_.size() - start), 4);
}

void PngWriter::header(Size size, PngColorType type, int bit_depth) {
  Bytes content;
  append_big_endian(content, size.width, 4);
  append_big_endian(content, size.height, 4);
  append_big_endian(content, bit_depth, 1);
  append_big_endian(content, static_cast<std::uint8_t>(type), 1);
  append_big_endian(content, 0, 3);
  chunk("IHDR", content);
}

void PngWriter::palette(std::span<const Color> colors) {
  Bytes triples;
  Bytes alphas;
  for (const Color color : colors) {
    triples.insert(triples.end(), {color.r, color.g, color.b});
    alphas.push_back(color.a);
  }
  while (!alphas.empty() && alphas.back() == 255) alphas.pop_back();
  chunk("PLTE", triples);
  if (!alphas.empty()) chunk("tRNS", alphas);
}

void PngWriter::rows(ByteView filtered, int level) {
  Bytes packed;
  append_zlib(packed, filtered, level);
  chunk("IDAT", packed);
}

Bytes PngWriter::finish() {
  chunk("IEND", {});
  return std::move(bytes_);
}

Bytes encode_png(const model::Image& image) {
  PngWriter png;
  const auto width = static_cast<std::size_t>(image.width);
  if (const std::optional<IndexedPixels> indexed = index_pixels(image)) {
    png.header({image.width, image.height}, PngColorType::indexed, 8);
    png.palette(indexed->colors);
    png.rows(plain_rows(indexed->indices, width), png_level);
    return png.finish();
  }
  const ByteView values(reinterpret_cast<const std::uint8_t*>(image.pixels.data()),
                        image.pixels.size() * sizeof(Color));
  Bytes rows = plain_rows(values, width * sizeof(Color));
  filter_smooth_rows(rows, image);
  png.header({image.width, image.height}, PngColorType::rgba, 8);
  png.rows(rows, png_level);
  return png.finish();
}

Bytes encode_grey_png(ByteView values, Size size) {
  PngWriter png;
  png.header(size, PngColorType::grey, 8);
  png.rows(plain_rows(values, size.width), png_level);
  return png.finish();
}

}  // namespace spritepipe::formats

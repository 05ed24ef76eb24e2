#include "formats/png/png_writer.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <cstring>
#include <optional>

#include "base/byte_order.hpp"
#include "formats/image/image_writer.hpp"
#include "formats/png/png_unfilter.hpp"
#include "formats/zlib/compress.hpp"
#include "formats/zlib/sparse_deflate.hpp"
#include "model/color_census.hpp"

namespace spritepipe::formats {
namespace {

constexpr int png_level = 6;  // zlib's default.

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

Bytes plain_rows(ByteView values, std::size_t row_bytes) {
  Bytes rows;
  rows.reserve(values.size() + values.size() / row_bytes);
  for (std::size_t start = 0; start < values.size(); start += row_bytes) {
    rows.push_back(0);
    rows.insert(rows.end(), values.data() + start, values.data() + start + row_bytes);
  }
  return rows;
}

bool is_smooth_row(const std::uint8_t* row, std::size_t size, std::size_t step) {
  std::size_t repeats = 0;
  std::size_t changes = 0;
  for (std::size_t at = step; at < size; at += step) {
    if (!std::equal(row + at, row + at + step, row + at - step)) {
      ++changes;
    } else if (row[at + step - 1] != 0) {  // Empty space says nothing about the rest.
      ++repeats;
    }
  }
  // Pixel art repeats far more than one pixel in four, and a gradient hardly any.
  return changes > 3 * repeats;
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

void PngWriter::copy(const PngChunk& original) { append_bytes(bytes_, original.whole); }

void PngWriter::header(Size size, PngFormat format) {
  Bytes content;
  append_big_endian(content, size.width, 4);
  append_big_endian(content, size.height, 4);
  append_big_endian(content, format.depth, 1);
  append_big_endian(content, static_cast<std::uint8_t>(format.color_type), 1);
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

void PngWriter::rows(ByteView filtered) {
  Bytes packed;
  if (is_sparse(filtered)) {
    append_sparse_zlib(packed, filtered);
  } else {
    append_zlib(packed, filtered, png_level);
  }
  chunk("IDAT", packed);
}

Bytes PngWriter::finish() {
  chunk("IEND", {});
  return std::move(bytes_);
}

void filter_smooth_rows(std::span<std::uint8_t> scanlines, std::size_t stride, std::size_t step) {
  const Bytes zeros(stride);
  // From the end, so that what a byte is predicted from has not been changed yet.
  for (std::size_t end = scanlines.size(); end > 0; end -= stride) {
    std::uint8_t* row = &scanlines[end - stride + 1];
    if (!is_smooth_row(row, stride - 1, step)) continue;
    const std::uint8_t* above = end > stride ? row - stride : zeros.data();
    row[-1] = static_cast<std::uint8_t>(PngFilter::paeth);
    for (std::size_t at = stride - 1; at-- > 0;) {
      const int guess = at < step ? above[at] : paeth_prediction(row[at - step], above[at], above[at - step]);
      row[at] = static_cast<std::uint8_t>(row[at] - guess);
    }
  }
}

Bytes encode_png(const model::Image& image) {
  PngWriter png;
  const auto width = static_cast<std::size_t>(image.width);
  if (const std::optional<IndexedPixels> indexed = index_pixels(image)) {
    png.header({image.width, image.height}, {PngColorType::indexed, 8});
    png.palette(indexed->colors);
    png.rows(plain_rows(indexed->indices, width));
    return png.finish();
  }
  const ByteView values(reinterpret_cast<const std::uint8_t*>(image.pixels.data()),
                        image.pixels.size() * sizeof(Color));
  Bytes rows = plain_rows(values, width * sizeof(Color));
  filter_smooth_rows(rows, width * sizeof(Color) + 1, sizeof(Color));
  png.header({image.width, image.height}, {PngColorType::rgba, 8});
  png.rows(rows);
  return png.finish();
}

Bytes encode_grey_png(ByteView values, Size size) {
  PngWriter png;
  png.header(size, {PngColorType::grey, 8});
  png.rows(plain_rows(values, size.width));
  return png.finish();
}

}  // namespace spritepipe::formats

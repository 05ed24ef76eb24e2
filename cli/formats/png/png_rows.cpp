#include "formats/png/png_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/diagnostics.hpp"
#include "formats/png/png_convert.hpp"
#include "formats/png/png_unfilter.hpp"
#include "formats/zlib/inflate.hpp"

namespace spritepipe::formats {
namespace {

[[noreturn]] void refuse_png_pixels(const PngFile& png, const std::string& cause) {
  throw Failure(
      {.file = png.file, .place = "IDAT", .cause = cause, .hint = "the file is damaged; save or copy it again"});
}

Bytes joined_image_data(const PngFile& png) {
  Bytes stream;
  for (const PngChunk& chunk : png.chunks) {
    if (chunk.type == "IDAT") stream.insert(stream.end(), chunk.data.begin(), chunk.data.end());
  }
  return stream;
}

// The C library's comparison is vector code that it has chosen for this processor.
bool holds_only_zeros(const std::uint8_t* row, const Bytes& zeros) {
  return std::memcmp(row, zeros.data(), zeros.size()) == 0;
}

}  // namespace

PngFormat plain_format(const PngFile& png) {
  if (png.format.is_indexed() && !png.interlaced) return png.format;
  const PngFormat whole_bytes{png.format.color_type, std::max(png.format.depth, 8)};
  return png.transparent_key ? whole_bytes.with(false, true) : whole_bytes;
}

PngRows::PngRows(const PngFile& png, PngFormat format) : format_(format), stride_(format.bytes_for(png.width) + 1) {
  const Bytes stream = joined_image_data(png);
  if (!could_inflate_to(stream.size(), png.height * png.format.bytes_for(png.width))) {
    refuse_png_pixels(png, fmt::format("{} bytes cannot hold an image of {}x{}", stream.size(), png.width, png.height));
  }
  is_zero_.resize(static_cast<std::size_t>(png.height));
  take_memory(png.height * stride_);
  if (png.interlaced || format != png.format) {
    std::ranges::fill(scanlines(), 0);
    if (const char* fault = decode_with_lodepng(png, format, row(0), stride_)) refuse_png_pixels(png, fault);
    return;
  }
  if (!inflate_exactly(stream, scanlines(), Checksum::skip)) {
    refuse_png_pixels(png, fmt::format("the compressed data does not hold an image of {}x{}", png.width, png.height));
  }
  unfilter_rows(png);
}

PngRows::~PngRows() {
  constexpr std::size_t most_kept = std::size_t{64} << 20;  // So that one huge sheet does not pin its memory.
  if (memory_.size > 0 && memory_.size <= most_kept) spare_memory().give_back(std::move(memory_));
}

Spares<PngRows::Memory>& PngRows::spare_memory() {
  static Spares<Memory> spare;
  return spare;
}

void PngRows::take_memory(std::size_t size) {
  memory_ = spare_memory().take();
  if (memory_.size >= size) return;
  memory_ = {};
  memory_ = {std::unique_ptr<std::uint8_t[]>(new std::uint8_t[size]), size};  // Not cleared: all is overwritten.
}

void PngRows::unfilter_rows(const PngFile& png) {
  const Unfilter unfilter = fastest_unfilter();
  const Bytes zeros(stride_ - 1);
  const std::uint8_t* above = zeros.data();
  for (int y = 0; y < png.height; ++y) {
    const int filter = std::exchange(row(y)[-1], std::uint8_t{0});
    if (filter > static_cast<int>(PngFilter::paeth)) {
      refuse_png_pixels(png, fmt::format("row {} has the unknown filter {}", y, filter));
    }
    bool zero = holds_only_zeros(row(y), zeros);
    const bool stays_zero = zero && above == zeros.data();  // Every filter predicts zeros from zeros.
    if (filter != static_cast<int>(PngFilter::none) && !stays_zero) {
      unfilter(static_cast<PngFilter>(filter), row(y), above, zeros.size(), format_.bytes_for(1));
      zero = holds_only_zeros(row(y), zeros);
    }
    is_zero_[y] = static_cast<char>(zero);
    above = zero ? zeros.data() : row(y);
  }
}

}  // namespace spritepipe::formats

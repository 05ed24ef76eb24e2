#include "formats/png/png_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "base/diagnostics.hpp"
#include "formats/zlib/inflate.hpp"

namespace spritepipe::formats {
namespace {

/// One of the seven small images that an interlaced file holds.
struct InterlacePass {
  int left, top, across, down;

  [[nodiscard]] int width(const PngFile& png) const { return (png.width - left + across - 1) / across; }
  [[nodiscard]] int height(const PngFile& png) const {
    return width(png) == 0 ? 0 : (png.height - top + down - 1) / down;
  }
  [[nodiscard]] std::size_t size(const PngFile& png) const { return height(png) * (png.bytes_for(width(png)) + 1); }
};

constexpr std::array<InterlacePass, 7> interlace_passes{
    {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}};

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

void inflate_image_data(const PngFile& png, ByteView stream, std::span<std::uint8_t> output) {
  if (inflate_exactly(stream, output, Checksum::skip)) return;
  refuse_png_pixels(png, fmt::format("the compressed data does not hold an image of {}x{}", png.width, png.height));
}

// The C library's comparison is vector code that it has chosen for this processor.
bool holds_only_zeros(const std::uint8_t* row, const Bytes& zeros) {
  return std::memcmp(row, zeros.data(), zeros.size()) == 0;
}

/// Calls `note(y, filter, is_zero)` for each finished row.
template <class Note>
void unfilter_scanlines(const PngFile& png, std::uint8_t* line, int width, int height, Note note) {
  const Unfilter unfilter = fastest_unfilter();
  const Bytes zeros(png.bytes_for(width));
  const std::uint8_t* above = zeros.data();
  for (int y = 0; y < height; ++y, line += zeros.size() + 1) {
    if (*line > static_cast<int>(PngFilter::paeth)) {
      refuse_png_pixels(png, fmt::format("row {} has the unknown filter {}", y, *line));
    }
    const auto filter = static_cast<PngFilter>(std::exchange(*line, std::uint8_t{0}));
    std::uint8_t* row = line + 1;
    bool zero = holds_only_zeros(row, zeros);
    if (filter != PngFilter::none && !(zero && above == zeros.data())) {
      unfilter(filter, row, above, zeros.size(), png.bytes_for(1));
      zero = holds_only_zeros(row, zeros);
    }
    note(y, filter, zero);
    above = zero ? zeros.data() : row;
  }
}

void spread_pass_row(const PngFile& png, const InterlacePass& pass, const std::uint8_t* source, std::uint8_t* target) {
  const int bits = png.bits_per_pixel();
  const int count = pass.width(png);
  for (int i = 0, x = pass.left; i < count; ++i, x += pass.across) {
    if (bits >= 8) {
      std::copy_n(source + i * (bits / 8), bits / 8, target + x * (bits / 8));
    } else {
      target[x * bits / 8] |= static_cast<std::uint8_t>(packed_sample(source, i, bits) << (8 - bits - x * bits % 8));
    }
  }
}

}  // namespace

PngRows::PngRows(const PngFile& png) : row_size_(png.bytes_for(png.width)) {
  const Bytes stream = joined_image_data(png);
  if (!could_inflate_to(stream.size(), png.height * row_size_)) {
    refuse_png_pixels(png, fmt::format("{} bytes cannot hold an image of {}x{}", stream.size(), png.width, png.height));
  }
  facts_.resize(static_cast<std::size_t>(png.height));
  take_memory(png.height * (row_size_ + 1));
  if (png.interlaced) {
    read_interlaced(png, stream);
  } else {
    read_plain(png, stream);
  }
}

PngRows::~PngRows() {
  constexpr std::size_t most_kept = std::size_t{64} << 20;
  if (memory_.size <= most_kept && memory_.size > spare_memory().size) spare_memory() = std::move(memory_);
}

PngRows::Memory& PngRows::spare_memory() {
  thread_local Memory spare;
  return spare;
}

void PngRows::take_memory(std::size_t size) {
  memory_ = std::exchange(spare_memory(), {});
  if (memory_.size >= size) return;
  memory_ = {};
  memory_ = {std::unique_ptr<std::uint8_t[]>(new std::uint8_t[size]), size};  // Not cleared: all is overwritten.
}

void PngRows::read_plain(const PngFile& png, ByteView stream) {
  inflate_image_data(png, stream, scanlines());
  unfilter_scanlines(png, scanlines().data(), png.width, png.height, [&](int y, PngFilter filter, bool zero) {
    facts_[y] = {filter, zero};
  });
}

void PngRows::read_interlaced(const PngFile& png, ByteView stream) {
  std::size_t size = 0;
  for (const InterlacePass& pass : interlace_passes) size += pass.size(png);
  Bytes passes(size);
  inflate_image_data(png, stream, passes);
  std::memset(scanlines().data(), 0, scanlines().size());
  std::fill(facts_.begin(), facts_.end(), RowFacts{.zero = true});
  std::uint8_t* start = passes.data();
  for (const InterlacePass& pass : interlace_passes) {
    const std::size_t stride = png.bytes_for(pass.width(png)) + 1;
    unfilter_scanlines(png, start, pass.width(png), pass.height(png), [&](int pass_y, PngFilter, bool zero) {
      if (zero) return;
      const int y = pass.top + pass_y * pass.down;
      spread_pass_row(png, pass, start + pass_y * stride + 1, row(y));
      facts_[y].zero = false;
    });
    start += pass.size(png);
  }
}

}  // namespace spritepipe::formats

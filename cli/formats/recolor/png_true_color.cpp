// The visible pixels are found once, as runs of one colour. Each colouring then paints those runs and compresses the
// rows, so its cost follows what is drawn on a sheet and not the empty space around it.
#include "formats/recolor/png_true_color.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "formats/png/png_convert.hpp"
#include "formats/png/png_rows.hpp"
#include "formats/png/png_writer.hpp"
#include "formats/recolor/png_rewrite.hpp"

namespace spritepipe::formats::recolor {
namespace {

/// Where the samples of a pixel lie, in bytes, for a format of 8 or 16 bits without a palette.
struct SampleOffsets {
  explicit SampleOffsets(PngFormat format)
      : sample(format.depth / 8),
        step(format.bytes_for(1)),
        green(format.has_color() ? sample : 0),
        has_alpha(format.has_alpha()) {}

  [[nodiscard]] Color read(const std::uint8_t* pixel) const {
    return {pixel[0], pixel[green], pixel[2 * green], has_alpha ? pixel[step - sample] : std::uint8_t{255}};
  }

  std::size_t sample;
  std::size_t step;  ///< From one pixel to the next.
  std::size_t green;
  bool has_alpha;
};

/// Visible pixels of one colour side by side.
struct Run {
  int x = 0;
  int y = 0;
  int length = 0;
  std::uint32_t color = 0;  ///< Its number in the census.
};

PngFormat true_color_format(const PngFile& png) {
  if (!png.format.is_indexed()) return plain_format(png);
  return {png.find("tRNS") != nullptr ? PngColorType::rgba : PngColorType::rgb, 8};
}

using ZeroBlock = std::array<std::uint64_t, 4>;

bool is_zero_block(const std::uint8_t* bytes) {
  ZeroBlock block{};
  std::memcpy(block.data(), bytes, sizeof block);
  return (block[0] | block[1] | block[2] | block[3]) == 0;
}

void paint_run(std::uint8_t* pixel, int length, Color target, SampleOffsets offsets) {
  const Color present = offsets.read(pixel);
  if (present == target) return;
  const std::array<std::uint8_t, 3> rgb{target.r, target.g, target.b};
  const std::size_t color_bytes = offsets.sample + 2 * offsets.green;
  for (int left = length; left > 0; --left, pixel += offsets.step) {
    for (std::size_t byte = 0; byte < color_bytes; ++byte) pixel[byte] = rgb[offsets.sample == 1 ? byte : byte / 2];
    if (present.a != target.a) std::fill_n(pixel + color_bytes, offsets.sample, target.a);
  }
}

class TrueColorPng : public RecolorFile {
 public:
  TrueColorPng(PngFile png, Rect area) : png_(std::move(png)), rows_(png_, true_color_format(png_)) {
    for (int y = area.y; y < area.y + area.height; ++y) {
      if (!is_empty(y)) find_runs(y, area.x, area.x + area.width);
    }
  }

  [[nodiscard]] const model::ColorCensus& census() const override { return census_; }

  [[nodiscard]] Result recolored(const model::ColorMap& map) override {
    std::vector<Color> targets;
    PngFormat format = rows_.format();
    for (const Color source : census_.colors()) {
      const Color target = targets.emplace_back(map.apply(source));
      format = format.with(target.r != target.g || target.r != target.b, target.a != 255);
    }
    // Painting over the last colouring needs no copy, but would lose low bytes, and filtering would lose all.
    const bool smooth = census_.size() > 256;
    const bool in_place = format == rows_.format() && format.depth == 8 && !smooth;
    const std::size_t stride = format.bytes_for(png_.width) + 1;
    Bytes copy = in_place ? Bytes() : scanlines_in(format, stride);
    const std::span<std::uint8_t> scanlines = in_place ? rows_.scanlines() : copy;
    const SampleOffsets offsets(format);
    for (const Run& run : runs_) {
      paint_run(&scanlines[run.y * stride + 1 + run.x * offsets.step], run.length, targets[run.color], offsets);
    }
    if (smooth) filter_smooth_rows(scanlines, stride, offsets.step);
    return {with_pixels(png_, {format, scanlines})};
  }

 private:
  [[nodiscard]] bool is_empty(int y) const { return rows_.format().has_alpha() && rows_.is_zero(y); }

  void find_runs(int y, int x, int right) {
    const SampleOffsets offsets(rows_.format());
    const std::uint8_t* row = rows_.row(y);
    // Without alpha, zeros are black and not empty, so no block may fit.
    const int per_block = offsets.has_alpha ? static_cast<int>(sizeof(ZeroBlock) / offsets.step) : right + 1;
    while (x < right) {
      if (x + per_block <= right && is_zero_block(row + x * offsets.step)) {
        x += per_block;
        continue;
      }
      for (const int end = std::min(x + per_block, right); x < end;) {
        const int start = x++;
        const Color color = offsets.read(row + start * offsets.step);
        if (color.a == 0) continue;
        while (x < right && offsets.read(row + x * offsets.step) == color) ++x;
        runs_.push_back({start, y, x - start, static_cast<std::uint32_t>(census_.add(color, x - start))});
      }
    }
  }

  [[nodiscard]] Bytes scanlines_in(PngFormat format, std::size_t stride) const {
    Bytes scanlines(png_.height * stride);
    for (int y = 0; y < png_.height; ++y) {
      if (!is_empty(y)) convert_png_row(rows_.row(y), rows_.format(), &scanlines[y * stride + 1], format, png_.width);
    }
    return scanlines;
  }

  PngFile png_;
  PngRows rows_;
  std::vector<Run> runs_;
  model::ColorCensus census_;
};

}  // namespace

std::unique_ptr<RecolorFile> open_true_color_png(PngFile png, Rect area) {
  return std::make_unique<TrueColorPng>(std::move(png), area);
}

}  // namespace spritepipe::formats::recolor

#include "formats/recolor/png.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/diagnostics.hpp"
#include "formats/png/png_rows.hpp"
#include "formats/recolor/png_rewrite.hpp"
#include "formats/recolor/png_true_color.hpp"

namespace spritepipe::formats::recolor {
namespace {

using IndexCounts = std::array<std::uint64_t, 256>;

/// Counts whole bytes and takes them apart afterwards; eight equal ones, as empty space has, count at once.
void count_whole_bytes(ByteView bytes, IndexCounts& by_byte) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  std::size_t at = 0;
  for (std::uint64_t word = 0; at + 8 <= bytes.size(); at += 8) {
    std::memcpy(&word, &bytes[at], 8);
    if (word == bytes[at] * each_byte) {
      by_byte[bytes[at]] += 8;
    } else {
      for (const std::uint8_t byte : bytes.subspan(at, 8)) ++by_byte[byte];
    }
  }
  for (const std::uint8_t byte : bytes.subspan(at)) ++by_byte[byte];
}

IndexCounts count_indices(const PngRows& rows, Rect area) {
  const int depth = rows.format().depth;
  const int per_byte = 8 / depth;
  const int right = area.x + area.width;
  const int first_whole = std::min((area.x + per_byte - 1) / per_byte * per_byte, right);
  const int whole_bytes = (right - first_whole) / per_byte;
  IndexCounts counts{};
  IndexCounts by_byte{};
  for (int y = area.y; y < area.y + area.height; ++y) {
    const std::uint8_t* row = rows.row(y);
    if (rows.is_zero(y)) {
      counts[0] += area.width;
      continue;
    }
    count_whole_bytes({row + first_whole / per_byte, static_cast<std::size_t>(whole_bytes)}, by_byte);
    for (int x = area.x; x < first_whole; ++x) ++counts[packed_sample(row, x, depth)];
    for (int x = first_whole + whole_bytes * per_byte; x < right; ++x) ++counts[packed_sample(row, x, depth)];
  }
  for (std::size_t value = 0; value < by_byte.size(); ++value) {
    const auto byte = static_cast<std::uint8_t>(value);
    for (int part = 0; part < per_byte; ++part) counts[packed_sample(&byte, part, depth)] += by_byte[value];
  }
  return counts;
}

// Recolours by changing the palette, and copies the compressed pixels. Only an entry that is used both inside and
// outside the area needs a second entry, and then the pixels are rewritten.
class IndexedPng : public RecolorFile {
 public:
  IndexedPng(PngFile png, Rect area)
      : png_(std::move(png)), area_(area), rows_(png_, plain_format(png_)), palette_(png_.palette) {
    inside_ = count_indices(rows_, area);
    everywhere_ = is_whole() ? inside_ : count_indices(rows_, {0, 0, png_.width, png_.height});
    for (std::size_t index = 0; index < everywhere_.size(); ++index) {
      // Viewers show an index past the palette's end as black.
      if (everywhere_[index] != 0 && index >= palette_.size()) palette_.resize(index + 1, {0, 0, 0, 255});
      if (inside_[index] != 0 && palette_[index].a != 0) census_.add(palette_[index], inside_[index]);
    }
  }

  [[nodiscard]] const model::ColorCensus& census() const override { return census_; }

  [[nodiscard]] Result recolored(const model::ColorMap& map) override {
    std::vector<Color> palette = palette_;
    std::vector<std::size_t> moved_to(palette.size());
    for (std::size_t index = 0; index < palette_.size(); ++index) {
      const Color color = map.apply(palette_[index]);
      moved_to[index] = index;
      if (inside_[index] == everywhere_[index]) {
        palette[index] = color;
      } else if (inside_[index] != 0 && color != palette_[index]) {
        moved_to[index] = palette.size();
        palette.push_back(color);
      }
    }
    if (palette.size() == palette_.size()) return {with_palette(png_, palette)};
    if (palette.size() > 256) return open_true_color_png(png_, area_)->recolored(map);
    const Bytes scanlines = moved_indices(moved_to);
    return {with_pixels(png_, {{PngColorType::indexed, 8}, scanlines, palette})};
  }

 private:
  [[nodiscard]] bool is_whole() const { return area_ == Rect{0, 0, png_.width, png_.height}; }

  [[nodiscard]] Bytes moved_indices(const std::vector<std::size_t>& moved_to) const {
    Bytes scanlines;
    for (int y = 0; y < png_.height; ++y) {
      scanlines.push_back(0);
      for (int x = 0; x < png_.width; ++x) {
        const std::size_t index = packed_sample(rows_.row(y), x, rows_.format().depth);
        scanlines.push_back(static_cast<std::uint8_t>(model::holds(area_, {x, y}) ? moved_to[index] : index));
      }
    }
    return scanlines;
  }

  PngFile png_;
  Rect area_;
  PngRows rows_;
  std::vector<Color> palette_;
  IndexCounts inside_{};
  IndexCounts everywhere_{};
  model::ColorCensus census_;
};

}  // namespace

std::unique_ptr<RecolorFile> open_png(PngFile png, const RecolorScope& scope) {
  if (png.find("fdAT") != nullptr) {
    throw Failure({.file = png.file,
                   .cause = "an animated PNG cannot be recoloured",
                   .hint = "save the animation as a sheet or as numbered images"});
  }
  const Rect whole{0, 0, png.width, png.height};
  const Rect area = scope.layers.empty() ? model::intersection(whole, scope.area.value_or(whole)) : Rect{};
  if (png.format.is_indexed()) return std::make_unique<IndexedPng>(std::move(png), area);
  return open_true_color_png(std::move(png), area);
}

}  // namespace spritepipe::formats::recolor

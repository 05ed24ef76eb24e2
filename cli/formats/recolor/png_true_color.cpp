#include "formats/recolor/png_true_color.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "formats/png/png_rows.hpp"
#include "formats/png/png_sheet.hpp"
#include "formats/png/png_writer.hpp"
#include "formats/recolor/png_rewrite.hpp"

namespace spritepipe::formats::recolor {
namespace {

/// How pixels of 8 or 16 bits a sample lie in scanlines.
struct Layout {
  bool color = false;
  bool alpha = false;
  std::size_t sample = 1;  ///< Bytes.

  [[nodiscard]] std::size_t step() const { return ((color ? 3 : 1) + (alpha ? 1 : 0)) * sample; }
  [[nodiscard]] std::size_t alpha_at() const { return step() - sample; }
  [[nodiscard]] std::size_t stride(int width) const { return width * step() + 1; }
  [[nodiscard]] PngColorType type() const { return static_cast<PngColorType>((color ? 2 : 0) | (alpha ? 4 : 0)); }

  [[nodiscard]] Color read(const std::uint8_t* pixel) const {
    const std::size_t spread = color ? sample : 0;
    return {pixel[0], pixel[spread], pixel[2 * spread], alpha ? pixel[alpha_at()] : std::uint8_t{255}};
  }

  friend bool operator==(Layout, Layout) = default;
};

/// Visible pixels of one colour side by side.
struct Run {
  int x = 0;
  int y = 0;
  int length = 0;
  std::uint32_t color = 0;  ///< Its number in the census.
};

class TrueColorPng : public RecolorFile {
 public:
  TrueColorPng(PngFile png, Rect area) : png_(std::move(png)) {
    const auto type = static_cast<int>(png_.color_type);
    layout_ = {(type & 2) != 0, (type & 4) != 0, png_.depth == 16 ? 2U : 1U};
    if (png_.depth < 8 || png_.color_type == PngColorType::indexed || png_.transparent_key) {
      spell_out();
    } else {
      scanlines_ = rows_.emplace(png_).scanlines();
    }
    for (int y = area.y; y < area.y + area.height; ++y) {
      if (!rows_ || !layout_.alpha || !rows_->is_zero(y)) find_runs(y, area.x, area.x + area.width);
    }
  }

  [[nodiscard]] const model::ColorCensus& census() const override { return census_; }

  [[nodiscard]] Result recolored(const model::ColorMap& map) override {
    std::vector<Color> targets;
    Layout needed = layout_;
    for (const Color source : census_.colors()) {
      const Color target = targets.emplace_back(map.apply(source));
      needed.color = needed.color || target.r != target.g || target.r != target.b;
      needed.alpha = needed.alpha || target.a != 255;
    }
    // Painting over the last colouring needs no copy, but would lose low bytes, and filtering would lose all.
    const bool smooth = census_.size() > 256;
    const bool in_place = needed == layout_ && layout_.sample == 1 && !smooth;
    Bytes copy = in_place ? Bytes() : widened(needed);
    const std::span<std::uint8_t> scanlines = in_place ? scanlines_ : copy;
    for (const Run& run : runs_) paint(run, targets[run.color], needed, scanlines);
    if (smooth) filter_smooth_rows(scanlines, needed.stride(png_.width), needed.step());
    return {with_pixels(png_, {needed.type(), static_cast<int>(8 * needed.sample), scanlines})};
  }

 private:
  /// Gives indices, small greys and a transparent key the plain samples that they stand for.
  void spell_out() {
    layout_.alpha = png_.find("tRNS") != nullptr;
    const model::Image image = PngSheet(png_).cropped({0, 0, png_.width, png_.height});
    const std::optional<PngRows> deep = layout_.sample == 2 ? std::optional<PngRows>(png_) : std::nullopt;
    spelt_out_.reserve(png_.height * layout_.stride(png_.width));
    for (int y = 0; y < png_.height; ++y) {
      spelt_out_.push_back(0);
      for (int x = 0; x < png_.width; ++x) {
        const Color color = image.at(x, y);
        const std::array<std::uint8_t, 3> rgb{color.r, color.g, color.b};
        const std::uint8_t* samples = deep ? deep->row(y) + png_.bytes_for(x) : rgb.data();
        spelt_out_.insert(spelt_out_.end(), samples, samples + (layout_.color ? 3 : 1) * layout_.sample);
        if (layout_.alpha) spelt_out_.insert(spelt_out_.end(), layout_.sample, color.a);
      }
    }
    scanlines_ = spelt_out_;
  }

  void find_runs(int y, int x, int right) {
    const Layout layout = layout_;
    const std::size_t step = layout.step();
    const std::uint8_t* row = &scanlines_[y * layout.stride(png_.width) + 1];
    const int per_block = layout.alpha ? static_cast<int>(sizeof(Words) / step) : right + 1;
    while (x < right) {
      if (x + per_block <= right && is_zero_block(row + x * step)) {
        x += per_block;
        continue;
      }
      for (const int end = std::min(x + per_block, right); x < end;) {
        const int start = x;
        const Color color = layout.read(row + x++ * step);
        if (color.a == 0) continue;
        while (x < right && layout.read(row + x * step) == color) ++x;
        runs_.push_back({start, y, x - start, static_cast<std::uint32_t>(census_.add(color, x - start))});
      }
    }
  }

  using Words = std::array<std::uint64_t, 4>;

  static bool is_zero_block(const std::uint8_t* bytes) {
    Words block{};
    std::memcpy(block.data(), bytes, sizeof block);
    return (block[0] | block[1] | block[2] | block[3]) == 0;
  }

  [[nodiscard]] Bytes widened(Layout to) const {
    if (to == layout_) return {scanlines_.begin(), scanlines_.end()};
    Bytes wide(png_.height * to.stride(png_.width));
    for (int y = 0; y < png_.height; ++y) {
      if (rows_ && rows_->is_zero(y) && layout_.alpha) continue;
      const std::uint8_t* source = &scanlines_[y * layout_.stride(png_.width) + 1];
      std::uint8_t* target = &wide[y * to.stride(png_.width) + 1];
      for (std::size_t byte = 0; byte < to.step(); ++byte) {
        const bool is_alpha = to.alpha && byte >= to.alpha_at();
        const std::size_t from = is_alpha        ? layout_.alpha_at() + byte % to.sample
                                 : layout_.color ? byte
                                                 : byte % to.sample;
        const bool opaque = is_alpha && !layout_.alpha;
        const std::size_t source_step = layout_.step();
        const std::size_t target_step = to.step();
        const std::size_t width = png_.width;
        for (std::size_t x = 0; x < width; ++x)
          target[x * target_step + byte] = opaque ? 255 : source[x * source_step + from];
      }
    }
    return wide;
  }

  void paint(const Run& run, Color target, Layout layout, std::span<std::uint8_t> scanlines) const {
    std::uint8_t* pixel = &scanlines[run.y * layout.stride(png_.width) + 1 + run.x * layout.step()];
    const Color present = layout.read(pixel);
    if (present == target) return;
    const std::array<std::uint8_t, 3> rgb{target.r, target.g, target.b};
    for (int left = run.length; left > 0; --left, pixel += layout.step()) {
      for (std::size_t byte = 0; byte < (layout.color ? 3 : 1) * layout.sample; ++byte) {
        pixel[byte] = rgb[layout.sample == 1 ? byte : byte / 2];
      }
      if (present.a != target.a) std::fill_n(pixel + layout.alpha_at(), layout.sample, target.a);
    }
  }

  PngFile png_;
  Layout layout_;
  std::optional<PngRows> rows_;
  Bytes spelt_out_;
  std::span<std::uint8_t> scanlines_;  // In one of those two.
  std::vector<Run> runs_;
  model::ColorCensus census_;
};

}  // namespace

std::unique_ptr<RecolorFile> open_true_color_png(PngFile png, Rect area) {
  return std::make_unique<TrueColorPng>(std::move(png), area);
}

}  // namespace spritepipe::formats::recolor

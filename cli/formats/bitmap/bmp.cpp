#include "formats/bitmap/bmp.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "base/byte_order.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "formats/bitmap/bmp_runs.hpp"
#include "formats/bitmap/shared.hpp"
#include "formats/png/png_rows.hpp"

namespace spritepipe::formats {
namespace {

enum class BmpCompression : std::uint32_t { none, runs_of_8, runs_of_4, masks, jpeg, png, masks_with_alpha };

class BmpReader {
 public:
  BmpReader(ByteView content, const std::string& file) : content_(content), file_(file) {
    if (!contains(std::array{12U, 16U, 40U, 52U, 56U, 64U, 108U, 124U}, header_size_)) refuse("its header is damaged");
    const std::int64_t width = is_os2() ? std::int64_t{number(18, 2)} : static_cast<std::int32_t>(number(18, 4));
    const std::int64_t height = is_os2() ? std::int64_t{number(20, 2)} : static_cast<std::int32_t>(number(22, 4));
    limits::check_sheet(width, std::abs(height), file);
    size_ = {static_cast<int>(width), static_cast<int>(std::abs(height))};
    from_top_ = height < 0;
    depth_ = static_cast<int>(number(is_os2() ? 24 : 28, 2));
    if (header_size_ >= 40) compression_ = static_cast<BmpCompression>(number(30, 4));
    if (pixels_start_ < file_header_size + header_size_) refuse("its header is damaged");
    if (pixels_start_ > content.size()) refuse("it is cut short");
  }

  [[nodiscard]] model::Image read() const {
    // In OS/2's longer header, the numbers from 3 up stand for other methods than in Windows'.
    if (header_size_ == 64 && compression_ >= BmpCompression::masks) refuse("it uses one of OS/2's own compressions");
    switch (compression_) {
      case BmpCompression::none:
        require_depth({1, 2, 4, 8, 16, 24, 32});
        return depth_ <= 8 ? read_indices() : read_colors(usual_masks(), false);
      case BmpCompression::runs_of_8: require_depth({8}); return read_runs();
      case BmpCompression::runs_of_4: require_depth({4}); return read_runs();
      case BmpCompression::masks:
      case BmpCompression::masks_with_alpha: require_depth({16, 24, 32}); return read_colors(stated_masks(), true);
      case BmpCompression::jpeg: refuse("it wraps a JPEG");
      case BmpCompression::png: refuse("it wraps a PNG");
    }
    refuse(fmt::format("compression {} is unknown", static_cast<std::uint32_t>(compression_)));
  }

 private:
  using Masks = std::array<std::uint32_t, 4>;  // Red, green, blue and alpha.
  static constexpr std::size_t file_header_size = 14;

  [[noreturn]] void refuse(std::string_view reason) const { refuse_bitmap("BMP", file_, reason); }

  [[nodiscard]] std::uint32_t number(std::size_t offset, std::size_t size) const {
    if (offset + size > content_.size()) refuse("it is cut short");
    return little_endian(content_.subspan(offset, size));
  }

  [[nodiscard]] bool is_os2() const { return header_size_ == 12; }

  void require_depth(std::initializer_list<int> depths) const {
    if (!contains(depths, depth_)) refuse(fmt::format("it has {} bits a pixel", depth_));
  }

  [[nodiscard]] std::array<Color, 256> palette() const {
    const std::size_t start = file_header_size + header_size_;
    const std::size_t entry_size = is_os2() ? 3 : 4;
    std::array<Color, 256> colors;
    colors.fill({0, 0, 0, 255});
    const std::size_t count = std::min(colors.size(), (pixels_start_ - start) / entry_size);
    if (count == 0) refuse("it has no palette");
    for (std::size_t index = 0; index < count; ++index) {
      const ByteView entry = content_.subspan(start + index * entry_size, 3);
      colors[index] = {entry[2], entry[1], entry[0], 255};
    }
    return colors;
  }

  [[nodiscard]] Masks usual_masks() const {
    if (depth_ == 16) return {0x7C00, 0x03E0, 0x001F, 0};
    return {0xFF'0000, 0xFF00, 0xFF, depth_ == 32 ? 0xFF00'0000 : 0};
  }

  // They lie at one offset, whether as the end of a longer header or behind the one of 40 bytes.
  [[nodiscard]] Masks stated_masks() const {
    const bool has_alpha = header_size_ >= 56 || compression_ == BmpCompression::masks_with_alpha;
    return {number(54, 4), number(58, 4), number(62, 4), has_alpha ? number(66, 4) : 0};
  }

  [[nodiscard]] int row_in_image(int stored_row) const {
    return from_top_ ? stored_row : size_.height - 1 - stored_row;
  }

  // Rows are padded to a multiple of 4 bytes, though some writers leave that out of the last.
  template <class ColorAt>
  [[nodiscard]] model::Image read_rows(ColorAt color_at) const {
    const std::size_t used = (static_cast<std::size_t>(size_.width) * depth_ + 7) / 8;
    const std::size_t stride = (used + 3) / 4 * 4;
    if (content_.size() - pixels_start_ < stride * (size_.height - 1) + used) refuse("it is cut short");
    model::Image image(size_.width, size_.height);
    for (int y = 0; y < size_.height; ++y) {
      const ByteView row = content_.subspan(pixels_start_ + y * stride, used);
      for (int x = 0; x < size_.width; ++x) image.at(x, row_in_image(y)) = color_at(row, x);
    }
    return image;
  }

  [[nodiscard]] model::Image read_indices() const {
    const std::array<Color, 256> colors = palette();
    return read_rows([&](ByteView row, int x) { return colors[packed_sample(row.data(), x, depth_)]; });
  }

  // A narrow channel is widened by repeating its bits, so that 31 of 31 becomes 255.
  static std::uint8_t channel_of(std::uint32_t pixel, std::uint32_t mask) {
    if (mask == 0) return 0;
    const int shift = std::countr_zero(mask);
    std::uint32_t value = (pixel & mask) >> shift;
    int bits = static_cast<int>(std::bit_width(mask >> shift));
    for (; bits < 8; bits *= 2) value = value << bits | value;
    return static_cast<std::uint8_t>(value >> (bits - 8));
  }

  [[nodiscard]] model::Image read_colors(const Masks& masks, bool are_stated) const {
    if ((masks[0] | masks[1] | masks[2]) == 0) refuse("its colour masks are empty");
    const std::size_t pixel_size = static_cast<std::size_t>(depth_) / 8;
    model::Image image = read_rows([&](ByteView row, int x) {
      const std::uint32_t pixel = little_endian(row.subspan(x * pixel_size, pixel_size));
      return Color{channel_of(pixel, masks[0]), channel_of(pixel, masks[1]), channel_of(pixel, masks[2]),
                   channel_of(pixel, masks[3])};
    });
    drop_unused_alpha(image, are_stated && masks[3] != 0);
    return image;
  }

  [[nodiscard]] model::Image read_runs() const {
    const ByteView codes = content_.subspan(pixels_start_);
    // A first pass draws nothing, so that a damaged file is refused before the memory is taken.
    if (!follow_bmp_runs(codes, depth_, [](std::int64_t, std::int64_t, int) {})) refuse("it is damaged or cut short");
    const std::array<Color, 256> colors = palette();
    model::Image image(size_.width, size_.height);
    std::ranges::fill(image.pixels, colors[0]);
    follow_bmp_runs(codes, depth_, [&](std::int64_t x, std::int64_t y, int index) {
      // Some writers encode the padding of each row too.
      if (x < size_.width && y < size_.height)
        image.at(static_cast<int>(x), row_in_image(static_cast<int>(y))) = colors[index];
    });
    return image;
  }

  ByteView content_;
  const std::string& file_;
  std::size_t pixels_start_ = number(10, 4);
  std::uint32_t header_size_ = number(14, 4);
  Size size_;
  bool from_top_ = false;
  int depth_ = 0;
  BmpCompression compression_ = BmpCompression::none;
};

}  // namespace

model::Image decode_bmp(ByteView content, const std::string& file) { return BmpReader(content, file).read(); }

}  // namespace spritepipe::formats

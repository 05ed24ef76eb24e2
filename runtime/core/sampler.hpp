#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

#include "spritepipe/pack_info.hpp"
#include "spritepipe/quad.hpp"

namespace spritepipe::detail {

struct Rotation {
  double cos = 1;
  double sin = 0;

  explicit Rotation(std::uint16_t angle) {
    if (angle == 0) return;
    const double radians = angle * (2 * std::numbers::pi / 65536);
    cos = std::cos(radians);
    sin = std::sin(radians);
  }

  [[nodiscard]] double x_of(double x, double y) const { return x * cos - y * sin; }
  [[nodiscard]] double y_of(double x, double y) const { return x * sin + y * cos; }
};

// Reads a quad's indices by world position, as Quad describes it.
class Sampler {
 public:
  static constexpr std::uint32_t nothing = 0xFFFFFFFF;

  Sampler(const Pages& pages, const Quad& quad)
      : quad_(quad),
        undo_(static_cast<std::uint16_t>(-quad.angle)),
        pitch_(pages.width),
        texels_(pages.texels.data() + (std::size_t{quad.page} * pages.height + quad.v) * pages.width + quad.u) {}

  // The index into the LUT, or `nothing`.
  [[nodiscard]] std::uint32_t entry_at(double x, double y) const {
    const double across = undo_.x_of(x - quad_.x, y - quad_.y) / quad_.scale;
    const double down = undo_.y_of(x - quad_.x, y - quad_.y) / quad_.scale;
    if (!(across >= 0 && down >= 0 && across < quad_.width && down < quad_.height)) return nothing;
    return entry_of_pixel(static_cast<std::uint32_t>(across), static_cast<std::size_t>(down));
  }

  // The same for a pixel of the quad, which must have it.
  [[nodiscard]] std::uint32_t entry_of_pixel(std::uint32_t column, std::size_t row) const {
    if ((quad_.flags & Quad::flip_x) != 0) column = quad_.width - 1U - column;

    const std::uint32_t bits = 1U << quad_.depth_log2();
    const std::uint8_t* texel = texels_ + row * pitch_ + column * bits / 8;
    const std::uint32_t first_bit = column * bits % 8;
    const std::uint32_t mask = (1U << bits) - 1;
    const std::uint32_t index = bits == 16 ? texel[0] | (texel[1] << 8U) : (texel[0] >> first_bit) & mask;
    return index <= quad_.last_index ? quad_.palette + index : nothing;
  }

 private:
  const Quad& quad_;
  Rotation undo_;
  std::size_t pitch_;
  const std::uint8_t* texels_;
};

}  // namespace spritepipe::detail

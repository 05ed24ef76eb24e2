#include <cmath>

#include "core/blend.hpp"
#include "core/fog/sight.hpp"
#include "spritepipe/soft_fog.hpp"

namespace spritepipe::soft {

Status draw(const Fog& fog, const Target& target, const Camera& camera) noexcept {
  const auto [width, height] = target.size;
  if (!detail::is_usable(target.size, camera) || target.pixels.size() < static_cast<std::uint64_t>(width) * height) {
    return Status::invalid_argument;
  }
  Color* pixel = target.pixels.data();
  for (std::int32_t row = 0; row < height; ++row) {
    const float y = camera.y + (static_cast<float>(row) + 0.5F) / camera.zoom;
    for (std::int32_t column = 0; column < width; ++column, ++pixel) {
      const float x = camera.x + (static_cast<float>(column) + 0.5F) / camera.zoom;
      const auto alpha = static_cast<std::uint8_t>(std::lround(255 * opacity(fog, x, y)));
      *pixel = detail::over({fog.color.r, fog.color.g, fog.color.b, alpha}, *pixel);
    }
  }
  return Status::ok;
}

}  // namespace spritepipe::soft

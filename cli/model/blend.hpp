#pragma once

#include <cstdint>
#include <string_view>

#include "model/image.hpp"
#include "spritepipe/types.hpp"

namespace spritepipe::model {

/// Up to `divide`, the numbers are those of .aseprite files.
enum class BlendMode : std::uint8_t {
  normal,
  multiply,
  screen,
  overlay,
  darken,
  lighten,
  color_dodge,
  color_burn,
  hard_light,
  soft_light,
  difference,
  exclusion,
  hsl_hue,
  hsl_saturation,
  hsl_color,
  hsl_luminosity,
  addition,
  subtract,
  divide,
  /// How indexed sprites stack: any pixel but {0, 0, 0, 0} takes the place of what lies beneath, whatever its alpha.
  replace,
};

/// As JSON exports spell them.
[[nodiscard]] std::string_view name_of(BlendMode mode);

/// The rounded product of two fractions of 255. `value` may be negative.
[[nodiscard]] constexpr int times_fraction(int value, int fraction) {
  const int product = value * fraction + 128;
  return (product + (product >> 8)) >> 8;
}

/// Multiplies each pixel's alpha by `opacity`, a fraction of 255.
void fade(Image& image, int opacity);

/// `source` over `backdrop` in Aseprite's 8-bit arithmetic. Opacity must be in the source's alpha already.
[[nodiscard]] Color blend(BlendMode mode, Color backdrop, Color source);

}  // namespace spritepipe::model

// Colour tools that work as the eye does, in Björn Ottosson's Oklab space. All of them keep a colour's alpha.
#pragma once

#include <span>
#include <vector>

#include "spritepipe/types.hpp"

namespace spritepipe::model {

/// Equal distances in it look about equally different. Lightness runs from 0 to 1.
struct Oklab {
  double lightness = 0;
  double green_to_red = 0;
  double blue_to_yellow = 0;
};

[[nodiscard]] Oklab oklab_of(Color color);

struct Shift {
  float hue = 0;         ///< In degrees.
  float saturation = 0;  ///< From -1 (grey) to 1 (twice as strong).
  float lightness = 0;   ///< From -1 (black) to 1 (white).
};

/// Each of the three leaves the others as they look, except where a screen cannot show so strong a colour.
[[nodiscard]] Color shifted(Color color, Shift shift);

/// A new ramp with the steps of the old one. Its darkest colour becomes the first of `stops`, its lightest the last,
/// and each other one lies as far along them as it lay between those two. There must be two stops or more.
[[nodiscard]] std::vector<Color> gradient_mapped(std::span<const Color> ramp, std::span<const Color> stops);

/// Finds which colour of a fixed palette looks most like another.
class NearestColors {
 public:
  /// Clear entries are passed over. With no other, every colour is its own nearest.
  explicit NearestColors(std::span<const Color> palette);

  [[nodiscard]] Color to(Color color) const;

 private:
  std::vector<Color> colors_;
  std::vector<Oklab> places_;
};

}  // namespace spritepipe::model

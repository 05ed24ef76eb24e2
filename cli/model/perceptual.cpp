// A colour goes from sRGB to linear light, by a matrix to the responses of the eye's three kinds of cone, through a
// cube root, and by a second matrix to Oklab. The figures are those of that space's definition.
#include "model/perceptual.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "base/lists.hpp"

namespace spritepipe::model {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

constexpr Matrix light_to_cones{{{0.4122214708, 0.5363325363, 0.0514459929},
                                 {0.2119034982, 0.6806995451, 0.1073969566},
                                 {0.0883024619, 0.2817188376, 0.6299787005}}};
constexpr Matrix cones_to_oklab{{{0.2104542553, 0.7936177850, -0.0040720468},
                                 {1.9779984951, -2.4285922050, 0.4505937099},
                                 {0.0259040371, 0.7827717662, -0.8086757660}}};
constexpr Matrix oklab_to_cones{
    {{1, 0.3963377774, 0.2158037573}, {1, -0.1055613458, -0.0638541728}, {1, -0.0894841775, -1.2914855480}}};
constexpr Matrix cones_to_light{{{4.0767416621, -3.3077115913, 0.2309699292},
                                 {-1.2684380046, 2.6097574011, -0.3413193965},
                                 {-0.0041960863, -0.7034186147, 1.7076147010}}};

Triple times(const Matrix& matrix, const Triple& vector) {
  const auto row = [&](const Triple& by) { return by[0] * vector[0] + by[1] * vector[1] + by[2] * vector[2]; };
  return {row(matrix[0]), row(matrix[1]), row(matrix[2])};
}

double linear_light(std::uint8_t channel) {
  const double value = channel / 255.0;
  return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

std::uint8_t srgb_channel(double light) {
  light = std::clamp(light, 0.0, 1.0);
  const double value = light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
  return static_cast<std::uint8_t>(std::lround(value * 255));
}

Triple light_of(Oklab color, double strength) {
  Triple cones =
      times(oklab_to_cones, {color.lightness, color.green_to_red * strength, color.blue_to_yellow * strength});
  for (double& cone : cones) cone = cone * cone * cone;
  return times(cones_to_light, cones);
}

bool screen_shows(const Triple& light) {
  constexpr double rounding = 1e-4;
  return std::ranges::all_of(light, [](double channel) { return channel >= -rounding && channel <= 1 + rounding; });
}

// Clipping each channel would change the hue. So a colour that is too strong is weakened until it fits, by halving.
Color srgb_of(Oklab color, std::uint8_t alpha) {
  double fits = screen_shows(light_of(color, 1)) ? 1 : 0;
  for (int halving = 1; halving <= 20 && fits < 1; ++halving) {
    const double stronger = fits + std::ldexp(1, -halving);
    if (screen_shows(light_of(color, stronger))) fits = stronger;
  }
  const Triple light = light_of(color, fits);
  return {srgb_channel(light[0]), srgb_channel(light[1]), srgb_channel(light[2]), alpha};
}

Oklab along(const std::vector<Oklab>& stops, double share) {
  const double place = share * static_cast<double>(stops.size() - 1);
  const std::size_t first = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  const auto mixed = [&](double Oklab::*axis) {
    return std::lerp(stops[first].*axis, stops[first + 1].*axis, place - static_cast<double>(first));
  };
  return {mixed(&Oklab::lightness), mixed(&Oklab::green_to_red), mixed(&Oklab::blue_to_yellow)};
}

}  // namespace

Oklab oklab_of(Color color) {
  Triple cones = times(light_to_cones, {linear_light(color.r), linear_light(color.g), linear_light(color.b)});
  for (double& cone : cones) cone = std::cbrt(cone);
  const Triple place = times(cones_to_oklab, cones);
  return {place[0], place[1], place[2]};
}

Color shifted(Color color, Shift shift) {
  const Oklab old = oklab_of(color);
  const double turn = std::remainder(double{shift.hue}, 360) * std::numbers::pi / 180;
  const double lightness = std::lerp(old.lightness, shift.lightness > 0 ? 1.0 : 0.0, double{std::abs(shift.lightness)});
  // A colour's strength fades on the way to black or white, as that of paint does.
  const double strength = (1.0 + shift.saturation) * (1.0 - std::abs(shift.lightness));
  const double cosine = std::cos(turn) * strength;
  const double sine = std::sin(turn) * strength;
  return srgb_of({lightness, old.green_to_red * cosine - old.blue_to_yellow * sine,
                  old.green_to_red * sine + old.blue_to_yellow * cosine},
                 color.a);
}

std::vector<Color> gradient_mapped(std::span<const Color> ramp, std::span<const Color> stops) {
  double darkest = 1;
  double lightest = 0;
  for (const Color color : ramp) {
    if (color.a == 0) continue;
    darkest = std::min(darkest, oklab_of(color).lightness);
    lightest = std::max(lightest, oklab_of(color).lightness);
  }
  const std::vector<Oklab> places = mapped(stops, oklab_of);
  return mapped(ramp, [&](Color color) {
    if (color.a == 0) return color;
    const double share = lightest > darkest ? (oklab_of(color).lightness - darkest) / (lightest - darkest) : 0.5;
    return srgb_of(along(places, share), color.a);
  });
}

NearestColors::NearestColors(std::span<const Color> palette) : colors_(palette.begin(), palette.end()) {
  std::erase_if(colors_, [](Color color) { return color.a == 0; });
  places_ = mapped(colors_, oklab_of);
}

Color NearestColors::to(Color color) const {
  if (colors_.empty()) return color;
  const auto distance = [wanted = oklab_of(color)](const Oklab& place) {
    const Triple way{place.lightness - wanted.lightness, place.green_to_red - wanted.green_to_red,
                     place.blue_to_yellow - wanted.blue_to_yellow};
    return way[0] * way[0] + way[1] * way[1] + way[2] * way[2];
  };
  const Color nearest = colors_[std::ranges::min_element(places_, {}, distance) - places_.begin()];
  return {nearest.r, nearest.g, nearest.b, color.a};
}

}  // namespace spritepipe::model

#include "model/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace spritepipe::model {
namespace {

constexpr std::array<std::string_view, 20> blend_mode_names{
    "normal",     "multiply",       "screen",     "overlay",    "darken",    "lighten", "color_dodge",
    "color_burn", "hard_light",     "soft_light", "difference", "exclusion", "hsl_hue", "hsl_saturation",
    "hsl_color",  "hsl_luminosity", "addition",   "subtract",   "divide",    "replace"};

int over_fraction(int value, int fraction) { return (value * 255 + fraction / 2) / fraction; }

int screened(int below, int above) { return below + above - times_fraction(below, above); }

int hard_lit(int below, int above) {
  return above < 128 ? times_fraction(below, 2 * above) : screened(below, 2 * above - 255);
}

int soft_lit(int below, int above) {
  const double base = below / 255.0;
  const double light = above / 255.0;
  const double curve = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
  const double lit =
      light <= 0.5 ? base - (1 - 2 * light) * base * (1 - base) : base + (2 * light - 1) * (curve - base);
  return static_cast<int>(std::floor(lit * 255 + 0.5));
}

int divided(int value, int divisor) {
  if (value == 0) return 0;
  return value >= divisor ? 255 : over_fraction(value, divisor);
}

int blended_channel(BlendMode mode, int below, int above) {
  switch (mode) {
    case BlendMode::multiply: return times_fraction(below, above);
    case BlendMode::screen: return screened(below, above);
    case BlendMode::overlay: return hard_lit(above, below);  // NOLINT(readability-suspicious-call-argument)
    case BlendMode::darken: return std::min(below, above);
    case BlendMode::lighten: return std::max(below, above);
    case BlendMode::color_dodge: return divided(below, 255 - above);
    case BlendMode::color_burn: return 255 - divided(255 - below, above);
    case BlendMode::hard_light: return hard_lit(below, above);
    case BlendMode::soft_light: return soft_lit(below, above);
    case BlendMode::difference: return std::abs(below - above);
    case BlendMode::exclusion: return below + above - 2 * times_fraction(below, above);
    case BlendMode::addition: return std::min(below + above, 255);
    case BlendMode::subtract: return std::max(below - above, 0);
    case BlendMode::divide: return divided(below, above);
    default: return above;
  }
}

// The four modes that mix whole colours follow the W3C's compositing text, on fractions of 1.
using Fractions = std::array<double, 3>;

Fractions fractions_of(Color color) { return {color.r / 255.0, color.g / 255.0, color.b / 255.0}; }
double least_of(const Fractions& color) { return std::min({color[0], color[1], color[2]}); }
double most_of(const Fractions& color) { return std::max({color[0], color[1], color[2]}); }
double luminosity_of(const Fractions& color) { return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]; }
double saturation_of(const Fractions& color) { return most_of(color) - least_of(color); }

Fractions with_luminosity(Fractions color, double wanted) {
  const double shift = wanted - luminosity_of(color);
  for (double& channel : color) channel += shift;
  const double grey = luminosity_of(color);
  const double least = least_of(color);
  const double most = most_of(color);
  for (double& channel : color) {
    if (least < 0 && grey > least) channel = grey + (channel - grey) * grey / (grey - least);
    if (most > 1 && most > grey) channel = grey + (channel - grey) * (1 - grey) / (most - grey);
  }
  return color;
}

Fractions with_saturation(Fractions color, double wanted) {
  const double least = least_of(color);
  const double range = saturation_of(color);
  for (double& channel : color) channel = range > 0 ? (channel - least) * wanted / range : 0;
  return color;
}

Fractions blended_whole(BlendMode mode, const Fractions& below, const Fractions& above) {
  switch (mode) {
    case BlendMode::hsl_hue: return with_luminosity(with_saturation(above, saturation_of(below)), luminosity_of(below));
    case BlendMode::hsl_saturation:
      return with_luminosity(with_saturation(below, saturation_of(above)), luminosity_of(below));
    case BlendMode::hsl_color: return with_luminosity(above, luminosity_of(below));
    default: return with_luminosity(below, luminosity_of(above));
  }
}

Color color_of_mode(BlendMode mode, Color backdrop, Color source) {
  if (mode >= BlendMode::hsl_hue && mode <= BlendMode::hsl_luminosity) {
    const Fractions color = blended_whole(mode, fractions_of(backdrop), fractions_of(source));
    const auto cut = [](double channel) { return static_cast<std::uint8_t>(std::clamp(255 * channel, 0.0, 255.0)); };
    return {cut(color[0]), cut(color[1]), cut(color[2]), source.a};
  }
  const auto channel = [&](int below, int above) {
    return static_cast<std::uint8_t>(blended_channel(mode, below, above));
  };
  return {channel(backdrop.r, source.r), channel(backdrop.g, source.g), channel(backdrop.b, source.b), source.a};
}

Color blended_normally(Color backdrop, Color source) {
  const int alpha = source.a + backdrop.a - times_fraction(backdrop.a, source.a);
  const auto channel = [&](int below, int above) {
    return static_cast<std::uint8_t>(below + (above - below) * source.a / alpha);
  };
  return {channel(backdrop.r, source.r), channel(backdrop.g, source.g), channel(backdrop.b, source.b),
          static_cast<std::uint8_t>(alpha)};
}

Color mixed(Color from, Color to, int fraction) {
  const auto channel = [&](int first, int second) {
    return static_cast<std::uint8_t>(first + times_fraction(second - first, fraction));
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

}  // namespace

std::string_view name_of(BlendMode mode) { return blend_mode_names.at(static_cast<std::size_t>(mode)); }

Color blend(BlendMode mode, Color backdrop, Color source) {
  if (mode == BlendMode::replace) return source == Color{} ? backdrop : source;
  if (source.a == 0) return backdrop;
  if (backdrop.a == 0) return source;
  const Color plain = blended_normally(backdrop, source);
  if (mode == BlendMode::normal) return plain;
  const Color special = blended_normally(backdrop, color_of_mode(mode, backdrop, source));
  // A mode acts only as far as there is a backdrop, so the result fades towards normal blending with its alpha.
  return mixed(mixed(plain, special, backdrop.a), special, times_fraction(backdrop.a, source.a));
}

void fade(Image& image, int opacity) {
  for (Color& pixel : image.pixels) pixel.a = static_cast<std::uint8_t>(times_fraction(pixel.a, opacity));
}

}  // namespace spritepipe::model

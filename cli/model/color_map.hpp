#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/image.hpp"
#include "model/palette.hpp"
#include "spritepipe/palettes.hpp"

namespace spritepipe::model {

/// Applies swaps to pixels as the runtime applies them to palettes: all at once, the first that matches.
class ColorMap {
 public:
  /// A colour that no swap matches takes the nearest one that is at most `tolerance` away in every channel.
  explicit ColorMap(std::vector<Swap> swaps, int tolerance = 0);

  [[nodiscard]] const std::vector<Swap>& swaps() const { return swaps_; }

  /// The number of the swap that applies. None applies to a transparent colour.
  [[nodiscard]] std::optional<std::size_t> match(Color color) const;
  /// The number of the nearest swap that is at most `reach` away in every channel.
  [[nodiscard]] std::optional<std::size_t> nearest(Color color, int reach) const;
  [[nodiscard]] Color apply(Color color) const;

 private:
  std::vector<Swap> swaps_;
  int tolerance_;
  std::unordered_map<std::uint32_t, std::size_t> by_source_;
};

/// The greatest difference in any channel that the swap compares.
[[nodiscard]] int distance_to(const Swap& swap, Color color);

/// A swap's source colour as it would be typed.
[[nodiscard]] std::string source_text(const Swap& swap);

/// A source with no stated alpha matches any, and a target with none keeps the pixel's.
[[nodiscard]] Swap swap_between(TypedColor from, TypedColor to);

/// Pairs entries by position. An opaque entry of `from` matches any alpha, and a clear one nothing.
/// Throws Failure when the lengths differ, or one colour is given two targets.
[[nodiscard]] std::vector<Swap> swaps_between(const Palette& from, const std::string& from_file, const Palette& to,
                                              const std::string& to_file);

/// Learns the swaps that turn `before` into `after`, including the colours that stay.
/// Throws Failure when `after` is no recolour of `before`.
[[nodiscard]] std::vector<Swap> swaps_between(const Image& before, const std::string& before_file, const Image& after,
                                              const std::string& after_file);

/// Puts exact swaps first, so that they win over those that match any alpha.
void put_exact_first(std::vector<Swap>& swaps);

}  // namespace spritepipe::model

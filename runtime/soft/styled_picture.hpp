#pragma once

#include <span>

#include "core/style_map.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::soft {

// The quads of one style, seen as one picture with its effects. Colours have straight alpha.
class StyledPicture {
 public:
  StyledPicture(const DrawList& list, const QuadStyle& style, double zoom, const Hook& hook);

  // In the world. Nothing shows outside it.
  [[nodiscard]] detail::Extent extent() const;
  [[nodiscard]] Color color_at(detail::Position world) const;

 private:
  // Each of these builds on the one before it, and takes a local position.
  [[nodiscard]] Color flattened(detail::Position local) const;
  [[nodiscard]] Color with_effects(detail::Position local) const;
  [[nodiscard]] Color smoothed(detail::Position local) const;

  const QuadStyle& style_;
  const Hook& hook_;
  std::span<const Quad> quads_;
  std::span<const Color> lut_;
  Pages pages_;
  double scale_;
  detail::StyleMap map_;
  detail::Position footprint_;
};

}  // namespace spritepipe::soft

#include "soft/styled_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/blend.hpp"
#include "core/sampler.hpp"

namespace spritepipe::soft {

using detail::Position;

StyledPicture::StyledPicture(const DrawList& list, const QuadStyle& style, double zoom, const Hook& hook)
    : style_(style),
      hook_(hook),
      quads_(list.quads().subspan(style.first_quad, style.quad_count)),
      lut_(list.lut()),
      pages_(list.pack().pages()),
      scale_(quads_.front().scale),
      map_(style, quads_.front().scale),
      footprint_(map_.footprint(zoom)) {}

detail::Extent StyledPicture::extent() const {
  return map_.extent(quads_, (style_.outline.a != 0 ? 1 : 0) + (style_.smooth ? 1 : 0));
}

Color StyledPicture::flattened(Position local) const {
  const std::optional<Position> source = map_.source_of(local);
  if (!source) return {};
  Color stack;
  for (const Quad& quad : quads_) {
    const std::uint32_t entry = detail::Sampler(pages_, quad).entry_at(source->x, source->y);
    if (entry == detail::Sampler::nothing) continue;
    stack = detail::over(detail::tinted(lut_[entry], {quad.tint.r, quad.tint.g, quad.tint.b, 255}), stack);
  }
  return stack;
}

Color StyledPicture::with_effects(Position local) const {
  if (map_.is_dissolved(local)) return {};
  if (const Color color = flattened(local); color.a != 0) return overlaid(color, style_.flash);
  if (style_.outline.a == 0) return {};
  for (const Position step : {Position{scale_, 0}, Position{-scale_, 0}, Position{0, scale_}, Position{0, -scale_}}) {
    if (flattened({local.x + step.x, local.y + step.y}).a != 0) return style_.outline;
  }
  return {};
}

// A box filter of the size of a target pixel. It covers at most two cells each way, and weighs each by its share.
Color StyledPicture::smoothed(Position local) const {
  const Position start{local.x / scale_ - footprint_.x / 2, local.y / scale_ - footprint_.y / 2};
  const Position cell{std::floor(start.x), std::floor(start.y)};
  const Position first_share{std::min((cell.x + 1 - start.x) / footprint_.x, 1.0),
                             std::min((cell.y + 1 - start.y) / footprint_.y, 1.0)};
  std::array<double, 4> sum{};
  for (const int down : {0, 1}) {
    for (const int right : {0, 1}) {
      const double share = std::abs(right - first_share.x) * std::abs(down - first_share.y);
      if (share == 0) continue;
      const Color color = with_effects({(cell.x + right + 0.5) * scale_, (cell.y + down + 0.5) * scale_});
      const double weight = share * color.a;
      sum = {sum[0] + weight * color.r, sum[1] + weight * color.g, sum[2] + weight * color.b, sum[3] + weight};
    }
  }
  if (!(sum[3] > 0)) return {};
  const auto byte = [](double value) { return static_cast<std::uint8_t>(std::lround(value)); };
  return {byte(sum[0] / sum[3]), byte(sum[1] / sum[3]), byte(sum[2] / sum[3]), byte(sum[3])};
}

Color StyledPicture::color_at(Position world) const {
  const Position local = map_.local_of(world);
  Color color = style_.smooth ? smoothed(local) : with_effects(local);
  if (color.a != 0 && style_.custom != 0 && hook_.shade != nullptr) {
    const Fragment fragment{color,
                            static_cast<float>(local.x / scale_),
                            static_cast<float>(local.y / scale_),
                            static_cast<float>(world.x),
                            static_cast<float>(world.y),
                            style_.custom};
    color = hook_.shade(fragment, hook_.user);
  }
  color.a = detail::multiply(color.a, quads_.front().tint.a);
  return color;
}

}  // namespace spritepipe::soft

#include "bindings/common/picture_table.hpp"

#include <algorithm>
#include <limits>

namespace spritepipe::binding {
namespace {

constexpr std::size_t texels_of_picture = 4;
constexpr std::size_t texels_of_quad = 2;

template <class... Numbers>
PictureTable::Texel texel_of(Numbers... numbers) {
  return {static_cast<float>(numbers)...};
}

}  // namespace

std::size_t PictureTable::take(std::size_t count) {
  const std::size_t first = texels_used_;
  texels_used_ += count;
  if (texels_used_ >= texels_.size()) {
    // All of it is uploaded on every frame, so it grows by only an eighth.
    const std::size_t rows = (texels_used_ + texels_used_ / 8) / texels_in_a_row + 1;
    texels_.resize(rows * texels_in_a_row);
  }
  return first;
}

void PictureTable::start(std::size_t pictures) {
  list_.clear();
  texels_used_ = 0;
  quads_used_ = 0;
  take(pictures * texels_of_picture);
  std::fill_n(texels_.begin(), texels_used_, Texel{});
}

Rect PictureTable::show(std::size_t picture, const Figure& figure, const PicturePlace& place) {
  // The one failure that is left is a destroyed palette, and the figure is then drawn without it.
  figure.add_to(list_, {});
  const std::span<const Quad> quads = list_.quads().subspan(quads_used_);
  if (quads.empty()) return {};
  quads_used_ += quads.size();

  const std::size_t first = take(quads.size() * texels_of_quad);
  const std::uint32_t page_height = list_.pack().pages().height;
  float left = std::numeric_limits<float>::max();
  float top = left;
  float right = -left;
  float bottom = -left;
  Texel* next = &texels_[first];
  for (const Quad& quad : quads) {
    const Texel bounds = texel_of(quad.x, quad.y, quad.width, quad.height);
    const auto row = static_cast<std::int32_t>(quad.page * page_height + quad.v);
    *next++ = bounds;
    *next++ = texel_of(quad.u + (quad.flags << 16), row, static_cast<std::int32_t>(quad.palette), quad.last_index);
    left = std::min(left, bounds[0]);
    top = std::min(top, bounds[1]);
    right = std::max(right, bounds[0] + bounds[2]);
    bottom = std::max(bottom, bounds[1] + bounds[3]);
  }

  Texel* const header = &texels_[picture * texels_of_picture];
  header[0] = {left, top, right - left, bottom - top};
  header[1] = place.matrix;
  header[2] = texel_of(place.x, place.y, first, texels_used_);
  header[3] = place.tint;
  const auto whole = [](float value) { return static_cast<std::int32_t>(value); };
  return {whole(left), whole(top), whole(right - left), whole(bottom - top)};
}

}  // namespace spritepipe::binding

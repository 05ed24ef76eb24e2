#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "model/blend.hpp"
#include "packs/stored_sprite.hpp"
#include "tools/verify/compare.hpp"

namespace spritepipe::tools::verify {
namespace {

Color source_color(const model::Sprite& source, Color pixel) {
  if (source.index_palette.empty()) return pixel;
  if (pixel.r >= source.index_palette.size()) return {};
  Color entry = source.index_palette[pixel.r];
  entry.a = static_cast<std::uint8_t>(model::times_fraction(entry.a, pixel.a));
  return entry;
}

std::string pixel_text(Color color) {
  return color.a == 0 ? "nothing" : fmt::format("{:02x}{:02x}{:02x}{:02x}", color.r, color.g, color.b, color.a);
}

// `list` holds the pack's picture of these layers, which run bottom to top.
std::optional<Mismatch> compare_frame(const DrawList& list, const model::Sprite& source, int frame,
                                      const std::vector<int>& layers) {
  Rect area = packs::quad_bounds(list);
  std::vector<const model::Cel*> cels;
  for (const int layer : layers) {
    const model::Cel* cel = model::cel_at(source.layers[layer], frame);
    if (cel == nullptr || !cel->image) continue;
    cels.push_back(cel);
    area = model::enclosing(area, {cel->position.x, cel->position.y, cel->image->width, cel->image->height});
  }
  area = model::intersection(area, {0, 0, source.canvas.width, source.canvas.height});
  model::Image wanted(area.width, area.height);
  for (const model::Cel* cel : cels) {
    for (int y = 0; y < cel->image->height; ++y) {
      for (int x = 0; x < cel->image->width; ++x) {
        if (cel->image->at(x, y).a == 0) continue;
        Color& below = wanted.at(cel->position.x + x - area.x, cel->position.y + y - area.y);
        below = model::blend(model::BlendMode::normal, below, source_color(source, cel->image->at(x, y)));
      }
    }
  }
  const model::Image drawn = packs::drawn_area(list, area);
  const auto [in_pack, in_source] =
      std::ranges::mismatch(drawn.pixels, wanted.pixels, {}, model::visible_key, model::visible_key);
  if (in_pack == drawn.pixels.end()) return std::nullopt;
  const auto pixel = in_pack - drawn.pixels.begin();
  return Mismatch{
      fmt::format("frame {}, pixel {},{}", frame, area.x + pixel % area.width, area.y + pixel / area.width),
      fmt::format("the pack draws {}, but the source has {}", pixel_text(*in_pack), pixel_text(*in_source))};
}

}  // namespace

std::optional<Mismatch> compare_pixels(const Pack& pack, SpriteId baked, const model::Sprite& source) {
  DrawList list(pack);
  std::vector<int> usual_order(source.layers.size());
  std::iota(usual_order.begin(), usual_order.end(), 0);
  const bool layered = source.layers.size() > 1;
  for (int frame = 0; frame < source.frame_count(); ++frame) {
    for (int layer = 0; layered && layer < std::ssize(source.layers); ++layer) {
      packs::fill_with_frame(list, baked, frame, {pack.sprite(baked).first_layer.index + layer});
      if (const auto found = compare_frame(list, source, frame, {layer}))
        return Mismatch{fmt::format("layer \"{}\", {}", source.layers[layer].name, found->place), found->cause};
    }
    packs::fill_with_frame(list, baked, frame, {});
    const std::vector<int>& order = source.layer_order.empty() ? usual_order : source.layer_order[frame];
    if (auto found = compare_frame(list, source, frame, order)) return found;
  }
  return std::nullopt;
}

}  // namespace spritepipe::tools::verify

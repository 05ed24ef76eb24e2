#include <fmt/core.h>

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

class FrameComparer {
 public:
  FrameComparer(const Pack& pack, SpriteId baked, const model::Sprite& source)
      : list_(pack), baked_(baked), source_(source) {}

  // `layers` run bottom to top; `only` names the one of them, or nothing for all.
  std::optional<Mismatch> compare(int frame, const std::vector<int>& layers, LayerId only) {
    packs::fill_with_frame(list_, baked_, static_cast<std::uint32_t>(frame), only);
    Rect area = packs::quad_bounds(list_);
    std::vector<const model::Cel*> cels;
    for (const int layer : layers) {
      const model::Cel* cel = model::cel_at(source_.layers[layer], frame);
      if (cel == nullptr || !cel->image) continue;
      cels.push_back(cel);
      area = model::enclosing(area, {cel->position.x, cel->position.y, cel->image->width, cel->image->height});
    }
    area = model::intersection(area, {0, 0, source_.canvas.width, source_.canvas.height});
    const model::Image drawn = packs::drawn_area(list_, area);
    const model::Image wanted = composite(cels, area);
    for (int y = 0; y < area.height; ++y) {
      for (int x = 0; x < area.width; ++x) {
        const Color one = drawn.at(x, y);
        const Color other = wanted.at(x, y);
        if (model::visible_key(one) == model::visible_key(other)) continue;
        return Mismatch{fmt::format("frame {}, pixel {},{}", frame, area.x + x, area.y + y),
                        fmt::format("the pack draws {}, but the source has {}", pixel_text(one), pixel_text(other))};
      }
    }
    return std::nullopt;
  }

 private:
  static std::string pixel_text(Color color) {
    return color.a == 0 ? "nothing" : fmt::format("{:02x}{:02x}{:02x}{:02x}", color.r, color.g, color.b, color.a);
  }

  [[nodiscard]] model::Image composite(const std::vector<const model::Cel*>& cels, Rect area) const {
    model::Image image(area.width, area.height);
    for (const model::Cel* cel : cels) {
      for (int y = 0; y < cel->image->height; ++y) {
        for (int x = 0; x < cel->image->width; ++x) {
          if (cel->image->at(x, y).a == 0) continue;
          Color& below = image.at(cel->position.x + x - area.x, cel->position.y + y - area.y);
          below = model::blend(model::BlendMode::normal, below, source_color(source_, cel->image->at(x, y)));
        }
      }
    }
    return image;
  }

  DrawList list_;
  SpriteId baked_;
  const model::Sprite& source_;
};

}  // namespace

std::optional<Mismatch> compare_pixels(const Pack& pack, SpriteId baked, const model::Sprite& source) {
  FrameComparer comparer(pack, baked, source);
  std::vector<int> usual_order(source.layers.size());
  std::iota(usual_order.begin(), usual_order.end(), 0);
  const bool layered = source.layers.size() > 1;
  for (int frame = 0; frame < source.frame_count(); ++frame) {
    for (int layer = 0; layered && layer < std::ssize(source.layers); ++layer) {
      if (auto mismatch = comparer.compare(frame, {layer}, {pack.sprite(baked).first_layer.index + layer})) {
        mismatch->place = fmt::format("layer \"{}\", {}", source.layers[layer].name, mismatch->place);
        return mismatch;
      }
    }
    if (auto mismatch =
            comparer.compare(frame, source.layer_order.empty() ? usual_order : source.layer_order[frame], {}))
      return mismatch;
  }
  return std::nullopt;
}

}  // namespace spritepipe::tools::verify

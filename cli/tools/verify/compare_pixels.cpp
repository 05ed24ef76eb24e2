#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "bake/wardrobe/stitch.hpp"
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

// `list` holds the pack's picture of these layers, which run bottom to top. The source's canvas starts at `corner`.
std::optional<Mismatch> compare_frame(const DrawList& list, const model::Sprite& source, int frame,
                                      const std::vector<int>& layers, Point corner = {}) {
  Rect area = packs::quad_bounds(list);
  area = {area.x - corner.x, area.y - corner.y, area.width, area.height};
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
  const model::Image drawn = packs::drawn_area(list, {area.x + corner.x, area.y + corner.y, area.width, area.height});
  const auto [in_pack, in_source] =
      std::ranges::mismatch(drawn.pixels, wanted.pixels, {}, model::visible_key, model::visible_key);
  if (in_pack == drawn.pixels.end()) return std::nullopt;
  const auto pixel = in_pack - drawn.pixels.begin();
  return Mismatch{
      fmt::format("frame {}, pixel {},{}", frame, area.x + pixel % area.width, area.y + pixel / area.width),
      fmt::format("the pack draws {}, but the source has {}", pixel_text(*in_pack), pixel_text(*in_source))};
}

// The sheet's clips say where the file's frames lie in it. Durations are those of the sheet's first colour.
std::optional<Mismatch> find_frames(const Pack& pack, SpriteId sheet, const model::Sprite& source, bool gives_durations,
                                    int& first_frame) {
  for (const model::Clip& clip : source.clips) {
    const std::string place = fmt::format("clip \"{}\"", clip.name);
    const ClipId id = pack.find_clip(sheet, clip.name);
    if (!id) return Mismatch{place, "it is not in the pack"};
    const ClipInfo baked = pack.clip(id);
    if (&clip == &source.clips.front()) first_frame = static_cast<int>(baked.from) - clip.from;
    const bool lies_there =
        static_cast<int>(baked.from) == first_frame + clip.from && static_cast<int>(baked.to) == first_frame + clip.to;
    if (!lies_there) return Mismatch{place, "it has other frames in the pack"};
    const bool plays_so = baked.direction == clip.direction && static_cast<int>(baked.repeat) == clip.repeat;
    if (gives_durations && !plays_so) return Mismatch{place, "it has another direction or repeat count in the pack"};
  }
  if (first_frame < 0 || first_frame + source.frame_count() > static_cast<int>(pack.sprite(sheet).frame_count))
    return Mismatch{"frames", "the pack has fewer"};
  for (int frame = 0; gives_durations && frame < source.frame_count(); ++frame) {
    if (pack.duration(sheet, first_frame + frame) != source.durations[frame])
      return Mismatch{fmt::format("frame {}", frame), "it has another duration in the pack"};
  }
  return std::nullopt;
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

std::optional<Mismatch> compare_with_sheet(const Pack& pack, SpriteId sheet, const std::string& color,
                                           const model::Sprite& source, std::vector<LayerId>& compared) {
  const SpriteInfo info = pack.sprite(sheet);
  std::vector<LayerId> layers;
  for (const model::Layer& layer : source.layers) {
    const LayerId only =
        source.layers.size() == 1 ? pack.find_layer(sheet, model::color_layer_name(color, "")) : LayerId{};
    layers.push_back(only ? only : pack.find_layer(sheet, model::color_layer_name(color, layer.name)));
    if (!layers.back())
      return Mismatch{fmt::format("layer \"{}\"", model::color_layer_name(color, layer.name)), "it is not in the pack"};
  }
  compared.insert(compared.end(), layers.begin(), layers.end());

  const Point pivot = bake::pivot_pixel(source);
  bake::Seam seam{.corner = {info.pivot.x - pivot.x, info.pivot.y - pivot.y}};
  const bool is_first_color = pack.name(info.first_layer).starts_with(model::color_layer_name(color, "") + "/") ||
                              layers.front() == info.first_layer;
  if (auto mismatch = find_frames(pack, sheet, source, is_first_color, seam.first_frame)) return mismatch;
  DrawList list(pack);
  for (int frame = 0; frame < source.frame_count(); ++frame) {
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
      packs::fill_with_frame(list, sheet, frame + seam.first_frame, layers[layer]);
      if (auto mismatch = compare_frame(list, source, frame, {layer}, seam.corner)) {
        mismatch->place = fmt::format("layer \"{}\", {}", pack.name(layers[layer]), mismatch->place);
        return mismatch;
      }
    }
  }
  return std::nullopt;
}

}  // namespace spritepipe::tools::verify

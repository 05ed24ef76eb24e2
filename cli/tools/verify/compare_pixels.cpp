#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <unordered_set>

#include "bake/wardrobe/stitch.hpp"
#include "base/content_hash.hpp"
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

// The pixels of the cels, as they lie on each other.
model::Image composite_of(const model::Sprite& source, const std::vector<const model::Cel*>& cels, Rect area) {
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
  return wanted;
}

// Without a branch for each pixel, so that it compiles to vector code.
bool look_the_same(const std::vector<Color>& first, const std::vector<Color>& second) {
  std::uint32_t differences = 0;
  for (std::size_t pixel = 0; pixel < first.size(); ++pixel) {
    const auto one = std::bit_cast<std::uint32_t>(first[pixel]);
    const auto other = std::bit_cast<std::uint32_t>(second[pixel]);
    differences |= (one | other) >> 24 == 0 ? 0 : one ^ other;
  }
  return differences == 0;
}

// The pairs of quads and cels that were found equal, so that a linked cel is compared once. Pictures count by their
// address, which is why this must not outlive their sprite.
class ComparedPictures {
 public:
  [[nodiscard]] bool is_new(const DrawList& list, const std::vector<const model::Cel*>& cels) {
    std::uint64_t key = hash_of(list.quads(), 0);
    for (const model::Cel* cel : cels) {
      const std::array<std::int64_t, 3> shown{reinterpret_cast<std::intptr_t>(cel->image.get()), cel->position.x,
                                              cel->position.y};
      key = hash_of(std::span<const std::int64_t>(shown), key);
    }
    // A picture that no other cel has cannot come again.
    const auto is_shared = [](const model::Cel* cel) { return cel->image.use_count() > 1; };
    return std::ranges::none_of(cels, is_shared) || keys_.insert(key).second;
  }

 private:
  std::unordered_set<std::uint64_t> keys_;
};

// `list` holds the pack's picture of these layers, which run bottom to top. The source's canvas starts at `corner`.
std::optional<Mismatch> compare_frame(const DrawList& list, ComparedPictures& compared, const model::Sprite& source,
                                      int frame, const std::vector<int>& layers, Point corner = {}) {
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
  if (!compared.is_new(list, cels)) return std::nullopt;
  const model::Image* only = cels.size() == 1 && source.index_palette.empty() ? cels.front()->image.get() : nullptr;
  const bool fills_the_area = only != nullptr && only->width == area.width && only->height == area.height;
  const model::Image blended = fills_the_area ? model::Image() : composite_of(source, cels, area);
  const model::Image& wanted = fills_the_area ? *only : blended;
  const model::Image drawn = packs::drawn_area(list, {area.x + corner.x, area.y + corner.y, area.width, area.height});
  if (look_the_same(drawn.pixels, wanted.pixels)) return std::nullopt;
  const auto [in_pack, in_source] =
      std::ranges::mismatch(drawn.pixels, wanted.pixels, {}, model::visible_key, model::visible_key);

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

std::optional<Mismatch> compare_pixels(DrawList& list, SpriteId baked, const model::Sprite& source) {
  const Pack& pack = list.pack();
  ComparedPictures pictures;
  std::vector<int> usual_order(source.layers.size());
  std::iota(usual_order.begin(), usual_order.end(), 0);
  const bool layered = source.layers.size() > 1;
  for (int frame = 0; frame < source.frame_count(); ++frame) {
    for (int layer = 0; layered && layer < std::ssize(source.layers); ++layer) {
      packs::fill_with_frame(list, baked, frame, {pack.sprite(baked).first_layer.index + layer});
      if (const auto found = compare_frame(list, pictures, source, frame, {layer}))
        return Mismatch{fmt::format("layer \"{}\", {}", source.layers[layer].name, found->place), found->cause};
    }
    packs::fill_with_frame(list, baked, frame, {});
    const std::vector<int>& order = source.layer_order.empty() ? usual_order : source.layer_order[frame];
    if (auto found = compare_frame(list, pictures, source, frame, order)) return found;
  }
  return std::nullopt;
}

std::optional<Mismatch> compare_with_sheet(DrawList& list, SpriteId sheet, const std::string& color,
                                           const model::Sprite& source, std::vector<LayerId>& compared) {
  const Pack& pack = list.pack();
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
  ComparedPictures pictures;
  for (int frame = 0; frame < source.frame_count(); ++frame) {
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
      packs::fill_with_frame(list, sheet, frame + seam.first_frame, layers[layer]);
      if (auto mismatch = compare_frame(list, pictures, source, frame, {layer}, seam.corner)) {
        mismatch->place = fmt::format("layer \"{}\", {}", pack.name(layers[layer]), mismatch->place);
        return mismatch;
      }
    }
  }
  return std::nullopt;
}

}  // namespace spritepipe::tools::verify

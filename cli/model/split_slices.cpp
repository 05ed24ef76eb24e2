#include "model/split_slices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <tuple>

#include "base/limits.hpp"
#include "model/naming.hpp"

namespace spritepipe::model {
namespace {

class SliceCutter {
 public:
  explicit SliceCutter(const Sprite& whole) : whole_(whole) {}

  Sprite cut(const Slice& slice) {
    Sprite piece{.name = whole_.name + "/" + slice.name,
                 .file = whole_.file,
                 .canvas = {1, 1},
                 .pivot = whole_.pivot,
                 .durations = whole_.durations,
                 .layer_order = whole_.layer_order,
                 .clips = whole_.clips,
                 .slices = {slice},
                 .filtered_layers = whole_.filtered_layers,
                 .user_data = slice.user_data};
    for (SliceKey& key : piece.slices.front().keys) {
      key.bounds = {0, 0, key.bounds.width, key.bounds.height};
      piece.canvas = {std::max(piece.canvas.width, key.bounds.width), std::max(piece.canvas.height, key.bounds.height)};
    }
    limits::check_canvas(piece.canvas.width, piece.canvas.height, whole_.file, fmt::format("slice \"{}\"", slice.name));
    for (const Layer& layer : whole_.layers) {
      Layer& kept =
          piece.layers.emplace_back(Layer{.name = layer.name, .user_data = layer.user_data, .path = layer.path});
      for (const Cel& cel : layer.cels) {
        const SliceKey* key = key_at(slice, cel.frame);
        Cel part = key != nullptr && cel.image ? part_of(cel, key->bounds) : Cel{};
        if (part.image) kept.cels.push_back(std::move(part));
      }
    }
    return piece;
  }

 private:
  Cel part_of(const Cel& cel, Rect bounds) {
    const Rect shared = intersection(bounds, {cel.position.x, cel.position.y, cel.image->width, cel.image->height});
    if (shared.width == 0) return {};
    const Rect area{shared.x - cel.position.x, shared.y - cel.position.y, shared.width, shared.height};
    std::shared_ptr<const Image>& image = parts_[{cel.image.get(), area.x, area.y, area.width, area.height}];
    if (!image) {
      pixels_ += std::int64_t{area.width} * area.height;
      limits::check(pixels_, limits::sprite_pixels, "pixels in all slices", whole_.file);
      image = std::make_shared<const Image>(cropped(*cel.image, area));
    }
    return {cel.frame, {shared.x - bounds.x, shared.y - bounds.y}, image};
  }

  const Sprite& whole_;
  std::map<std::tuple<const Image*, int, int, int, int>, std::shared_ptr<const Image>> parts_;  // For linked cels.
  std::int64_t pixels_ = 0;
};

}  // namespace

std::vector<Sprite> split_by_slices(const Sprite& sprite) {
  const std::int64_t each = sprite.frame_count() * std::ssize(sprite.layers) + std::ssize(sprite.clips);
  limits::check(each * std::ssize(sprite.slices), limits::cels, "cels and clips in all slices", sprite.file);
  SliceCutter cutter(sprite);
  std::vector<Sprite> pieces;
  for (const Slice& slice : sprite.slices) pieces.push_back(cutter.cut(slice));
  make_names_unique(pieces);
  return pieces;
}

}  // namespace spritepipe::model

#include <algorithm>
#include <numeric>
#include <set>

#include "base/limits.hpp"
#include "fuzz/targets/targets.hpp"

namespace spritepipe::fuzz {
namespace {

template <class Named>
bool have_unique_names(const std::vector<Named>& items) {
  std::set<std::string> names;
  return std::all_of(items.begin(), items.end(), [&](const Named& item) { return names.insert(item.name).second; });
}

void require_sound_layer(const model::Sprite& sprite, const model::Layer& layer) {
  int last_frame = -1;
  for (const model::Cel& cel : layer.cels) {
    require(cel.frame > last_frame && cel.frame < sprite.frame_count(), "cels are sorted, on frames that exist");
    last_frame = cel.frame;
    if (!cel.image) continue;
    const Rect area{cel.position.x, cel.position.y, cel.image->width, cel.image->height};
    require(model::intersection(area, {0, 0, sprite.canvas.width, sprite.canvas.height}) == area,
            "a cel is on the canvas");
  }
}

}  // namespace

void require_sound(const model::Sprite& sprite) {
  require(sprite.frame_count() > 0 && sprite.frame_count() <= limits::frames, "a sprite has frames");
  for (const Microseconds duration : sprite.durations) {
    require(duration.count() > 0 && duration <= limits::duration, "a frame lasts");
  }
  require(!sprite.layers.empty(), "a sprite has layers");
  require(have_unique_names(sprite.layers) && have_unique_names(sprite.clips), "names are unique");
  for (const model::Layer& layer : sprite.layers) require_sound_layer(sprite, layer);
  for (const model::Clip& clip : sprite.clips) {
    require(0 <= clip.from && clip.from <= clip.to && clip.to < sprite.frame_count(), "a clip has frames");
  }
  std::vector<int> listed(sprite.layers.size());
  std::iota(listed.begin(), listed.end(), 0);
  require(sprite.layer_order.empty() || std::ssize(sprite.layer_order) == sprite.frame_count(),
          "each frame has an order");
  for (const std::vector<int>& order : sprite.layer_order) {
    require(std::is_permutation(order.begin(), order.end(), listed.begin(), listed.end()),
            "an order has each layer once");
  }
}

}  // namespace spritepipe::fuzz

#include "tools/inspect/near_relatives.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bake/relatives.hpp"
#include "packs/stored_sprite.hpp"

namespace spritepipe::tools::inspect {
namespace {

// As the layer looks: a shared drawing may keep colours apart that are one in this member.
bake::Drawing drawing_as_seen(const Pack& pack, LayerId layer) {
  model::Sprite sprite;
  sprite.durations.resize(pack.sprite(pack.layer(layer).sprite).frame_count);
  sprite.layers.push_back({.cels = packs::stored_cels(pack, layer)});
  return *bake::index_sprite(std::move(sprite)).layers.front().drawing;
}

}  // namespace

NearRelatives near_relatives(const Pack& pack, const std::vector<packs::StoredFamily>& families) {
  NearRelatives relatives(families.size());
  bake::RelativeFinder finder;
  std::vector<bake::Drawing> drawings(families.size());
  for (std::size_t index = 0; index < families.size(); ++index) {
    const packs::StoredFamily& family = families[index];
    if (family.bits > 8 || family.palette_per_cel) continue;
    drawings[index] = drawing_as_seen(pack, family.members.front());
    const bake::Drawing& drawing = drawings[index];
    if (drawing.placed.empty() || !bake::is_narrow(drawing)) continue;
    std::optional<NearRelative>& nearest = relatives[index];
    for (const std::size_t other : finder.candidates(drawing)) {
      const bake::Difference difference = bake::difference_between(drawings[other], drawing);
      // With more than a quarter of its pixels apart, it is another drawing and no slip of the artist's.
      const bool is_near = difference.pixels * 4 <= difference.of_pixels;
      if (is_near && (!nearest || difference.pixels < nearest->difference.pixels))
        nearest = {families[other].members.front(), difference};
    }
    finder.add(drawing, index);
  }
  return relatives;
}

}  // namespace spritepipe::tools::inspect

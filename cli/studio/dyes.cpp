#include "studio/dyes.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "packs/stored_sprite.hpp"

namespace spritepipe::studio {

Dyes::Dyes(const Pack& pack) : pack_(pack), palettes_(pack), by_slot_(pack.count(Kind::slot) + 1) {
  for (PaletteId& id : by_slot_) {
    if (const Result<PaletteId> made = palettes_.create(PaletteDesc{})) id = *made;
  }
}

void Dyes::follow(const PaletteEditor& editor, const std::vector<Swap>& first) {
  for (SlotId slot{0}; slot.index < by_slot_.size(); ++slot.index) {
    std::vector<Swap> swaps = editor.swaps(pack_.name(slot));
    swaps.insert(swaps.begin(), first.begin(), first.end());
    const std::span<const Swap> held = palettes_.get(by_slot_[slot.index]).swaps;
    if (!std::equal(held.begin(), held.end(), swaps.begin(), swaps.end()))
      palettes_.update(by_slot_[slot.index], {swaps});
  }
}

void Dyes::add(DrawList& list, const Figure& figure, const Placement& placement) const {
  for (const SpriteId sprite : figure.sprites()) add_sprite(list, figure, sprite, placement);
  if (figure.character() == nullptr) return;
  Character dyed = *figure.character();
  for (const SlotId slot : pack_.body(dyed.body).slots) recolor(pack_, dyed, slot, by_slot_[slot.index]);
  dye(pack_, dyed, {}, whole);
  list.add(dyed, placement);
}

void Dyes::add_sprite(DrawList& list, const Figure& figure, SpriteId sprite, const Placement& placement) const {
  const std::uint32_t frame = figure.playhead().frame;
  if (frame >= pack_.sprite(sprite).frame_count) return;
  const std::array palettes{whole, by_slot_.back()};
  SpriteOptions options{.mirrored = figure.mirrored(), .palettes = palettes};
  const std::vector<LayerId> layers = packs::layers_on(pack_, sprite, frame);
  if (std::all_of(layers.begin(), layers.end(), [&](LayerId layer) { return figure.shows(layer); })) {
    list.add(sprite, frame, placement, options);
    return;
  }
  for (const LayerId layer : layers) {
    options.layer = layer;
    if (figure.shows(layer)) list.add(sprite, frame, placement, options);
  }
}

Rect bounds_of(std::span<const Quad> quads) {
  if (quads.empty()) return {};
  constexpr int beyond = std::numeric_limits<int>::max();
  Point least{beyond, beyond};
  Point most{-beyond, -beyond};
  for (const Quad& quad : quads) {
    const Point corner{static_cast<int>(quad.x), static_cast<int>(quad.y)};
    least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
    most = {std::max(most.x, corner.x + quad.width), std::max(most.y, corner.y + quad.height)};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

}  // namespace spritepipe::studio

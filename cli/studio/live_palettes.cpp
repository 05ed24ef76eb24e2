#include "studio/live_palettes.hpp"

#include <algorithm>
#include <array>

#include "base/lists.hpp"

namespace spritepipe::studio {

LivePalettes::LivePalettes(const Pack& pack) : pack_(pack), palettes_(pack), by_slot_(pack.count(Kind::slot) + 1) {
  for (PaletteId& id : by_slot_) {
    if (const Result<PaletteId> made = palettes_.create(PaletteDesc{})) id = *made;
  }
}

void LivePalettes::follow(const PaletteEditor& editor, const packs::Figure& figure, const std::vector<Swap>& first) {
  for (SlotId slot{0}; slot.index < by_slot_.size(); ++slot.index) {
    const Character* character = figure.character();
    const PaletteDesc own = palettes_.get(character != nullptr ? slot_palette(pack_, *character, slot) : PaletteId{});
    std::vector<Swap> swaps = first;
    append(swaps, own.swaps);
    append(swaps, editor.swaps(pack_.name(slot)));
    const PaletteDesc held = palettes_.get(by_slot_[slot.index]);
    if (!std::ranges::equal(held.swaps, swaps) || held.overlay != own.overlay)
      palettes_.update(by_slot_[slot.index], {swaps, own.overlay});
  }
}

void LivePalettes::add(DrawList& list, const packs::Figure& figure, const Placement& placement) const {
  if (figure.character() == nullptr) return figure.add_to(list, placement, std::array{whole, by_slot_.back()});
  Character dyed = *figure.character();
  for (const SlotId slot : pack_.body(dyed.body).slots) recolor(pack_, dyed, slot, by_slot_[slot.index]);
  dye(pack_, dyed, {}, whole);
  list.add(dyed, placement);
}

}  // namespace spritepipe::studio

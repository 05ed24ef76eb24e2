#include "studio/live_palettes.hpp"

#include <algorithm>
#include <array>

namespace spritepipe::studio {

LivePalettes::LivePalettes(const Pack& pack) : pack_(pack), palettes_(pack), by_slot_(pack.count(Kind::slot) + 1) {
  for (PaletteId& id : by_slot_) {
    if (const Result<PaletteId> made = palettes_.create(PaletteDesc{})) id = *made;
  }
}

void LivePalettes::follow(const PaletteEditor& editor, const std::vector<Swap>& first) {
  for (SlotId slot{0}; slot.index < by_slot_.size(); ++slot.index) {
    std::vector<Swap> swaps = editor.swaps(pack_.name(slot));
    swaps.insert(swaps.begin(), first.begin(), first.end());
    const std::span<const Swap> held = palettes_.get(by_slot_[slot.index]).swaps;
    if (!std::equal(held.begin(), held.end(), swaps.begin(), swaps.end()))
      palettes_.update(by_slot_[slot.index], {swaps});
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

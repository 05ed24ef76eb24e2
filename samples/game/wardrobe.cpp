#include "wardrobe.hpp"

#include <vector>

namespace demo {

using namespace spritepipe;

// A part that the artist has taken out of the pack is simply not worn, so no status is checked here.

void dress_for_the_start(const Pack& pack, Character& hero) {
  for (const char* slot : {"back", "hat", "shield"}) take_off(pack, hero, slot);
  for (const char* part : {"top/leather", "bottom/leather", "feet/boots", "hair/spiky"}) wear(pack, hero, part);
}

void wear_loot(const Pack& pack, Character& hero, std::size_t chest) {
  if (chest == 0) {
    for (const char* part : {"top/plate", "bottom/plate", "feet/greaves", "back/cape"}) wear(pack, hero, part);
  } else if (chest == 1) {
    wear(pack, hero, "shield/kite");
    dye(pack, hero, "metal", "gilded");
    dye(pack, hero, "cape", "royal");
  } else {
    for (const char* part : {"top/silk", "bottom/silk", "hat/silk", "weapon/spear"}) wear(pack, hero, part);
  }
}

void dye_with_variant(const Pack& pack, Character& character, Ref<RampId> ramp, std::size_t number) {
  const RampId wanted = pack.find(ramp);
  std::vector<PaletteId> variants;
  for (PaletteId palette{0}; palette.index < pack.count(Kind::palette); ++palette.index) {
    if (pack.ramp_of(palette) == wanted) variants.push_back(palette);
  }
  if (wanted && !variants.empty()) dye(pack, character, wanted, variants[number % variants.size()]);
}

}  // namespace demo

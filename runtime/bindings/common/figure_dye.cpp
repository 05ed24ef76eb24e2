#include <algorithm>

#include "bindings/common/figure.hpp"

namespace spritepipe::binding {

Error Figure::dye(std::string_view ramp, std::string_view palette) {
  if (palette.empty()) return dye(ramp, PaletteId{});
  PaletteId id = pack().find<PaletteId>(std::string(ramp) + "/" + std::string(palette));
  if (!id) id = pack().find<PaletteId>(palette);
  if (id) return dye(ramp, id);
  if (ramp.empty()) return unknown("palette", palette, names_of(pack(), Kind::palette));
  const Result<Names> variants = variants_of(pack(), ramp);
  return variants ? unknown("variant", palette, *variants) : variants.error();
}

Error Figure::dye(std::string_view ramp, PaletteId palette) {
  const RampId id = ramp.empty() ? RampId{} : pack().find<RampId>(ramp);
  if (!id && !ramp.empty()) return unknown("ramp", ramp, names_of(pack(), Kind::ramp));
  bool has_room = true;
  if (is_character()) {
    has_room = spritepipe::dye(pack(), character_, id, palette) == Status::ok;
  } else {
    std::erase_if(sprite_dyes_, [&](const SpriteDye& earlier) { return earlier.ramp == id; });
    has_room = !palette || sprite_dyes_.size() < max_dyes;
    // As on a character, the palette of no ramp comes before all others.
    if (palette && has_room) sprite_dyes_.insert(id ? sprite_dyes_.end() : sprite_dyes_.begin(), {id, palette});
  }
  release_unused_palettes();
  return has_room ? Error{} : error_of(Status::full, "there are already eight dyes");
}

Error Figure::dye(std::string_view ramp, Color color) {
  const RampId id = pack().find<RampId>(ramp);
  std::vector<Color> shades(pack().ramp(id).entry_count);
  if (shade_ramp(pack(), id, color, shades) != Status::ok) return unknown("ramp", ramp, names_of(pack(), Kind::ramp));
  const Result<PaletteId> made = assets_->palettes.create(id, shades);
  if (!made) return made.error();
  own(*made);
  return dye(ramp, *made);
}

Result<std::string_view> Figure::dye_name(std::string_view ramp) const {
  if (ramp.empty()) return pack().name(palette_of({}));
  const RampId id = pack().find<RampId>(ramp);
  if (!id) return unknown("ramp", ramp, names_of(pack(), Kind::ramp));
  return variant_name(pack(), palette_of(id));
}

PaletteId Figure::palette_of(RampId ramp) const {
  for (const SpriteDye& sprite_dye : sprite_dyes_) {
    if (sprite_dye.ramp == ramp) return sprite_dye.palette;
  }
  return dye_palette(pack(), character_, ramp);
}

std::vector<PaletteId> Figure::palettes_in_use() const {
  std::vector<PaletteId> palettes{palette_of({})};
  for (RampId ramp{0}; ramp.index < pack().count(Kind::ramp); ++ramp.index) palettes.push_back(palette_of(ramp));
  for (const SlotId slot : pack().body(character_.body).slots)
    palettes.push_back(slot_palette(pack(), character_, slot));
  return palettes;
}

void Figure::own(PaletteId palette) {
  own_palettes_.emplace_back(new PaletteId(palette), [assets = assets_](const PaletteId* id) {
    assets->palettes.destroy(*id);
    delete id;
  });
}

void Figure::own_palettes_in_use() {
  own_palettes_.clear();
  for (const PaletteId palette : palettes_in_use()) {
    if (palette && palette.index >= pack().count(Kind::palette)) own(palette);
  }
}

void Figure::release_unused_palettes() {
  if (own_palettes_.empty()) return;
  const std::vector<PaletteId> used = palettes_in_use();
  std::erase_if(own_palettes_, [&](const OwnPalette& id) { return std::count(used.begin(), used.end(), *id) == 0; });
}

}  // namespace spritepipe::binding

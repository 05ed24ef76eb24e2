// An item is what a player picks. In the pack it is a run of parts with one name, one for each cut and colour, so an
// outfit stores a colour simply as which part it wears, and drawing knows nothing of items.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/character_state.hpp"

namespace spritepipe::detail {

// The item that a part belongs to. `part` must be one of the pack's.
record::Item item_of(const Pack& pack, PartId part);

// Empty for a part whose colour was not chosen.
std::string_view color_name(const Pack& pack, PartId part);

// Whether a body can wear this very part: its rig is right, and so is its cut.
bool is_cut_for(const Pack& pack, PartId part, BodyId body);

// The part of the same item for a body, in that colour, or for an empty name in none. Nothing if there is no such part.
PartId part_in_color(const Pack& pack, PartId item, BodyId body, std::string_view color);

// The same, but in no chosen colour where the body's cut lacks that one.
PartId nearest_part(const Pack& pack, PartId item, BodyId body, std::string_view color);

// Whether the part is the own layers of some body, which are named BODY/SLOT.
bool is_own_layer(const Pack& pack, PartId part);
PartId own_layer(const Pack& pack, BodyId body, SlotId slot);

// "red" for the palette "hair/red" of the ramp "hair". Empty for a palette that is no baked variant of that ramp.
std::string_view variant_name(const Pack& pack, RampId ramp, PaletteId palette);
PaletteId find_variant(const Pack& pack, RampId ramp, std::string_view variant);

// Where a part layer lies in the order of slots.
record::LayerDepth depth_of(const Pack& pack, std::uint32_t part_layer);

}  // namespace spritepipe::detail

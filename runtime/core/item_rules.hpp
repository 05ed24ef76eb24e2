// Rules between items. Those that forbid are asked when the outfit changes. Those that change the picture are asked
// once for each distinct outfit, when its appearance is built. None is asked in each frame.
#pragma once

#include <array>
#include <span>

#include "core/items.hpp"
#include "spritepipe/wardrobe.hpp"

namespace spritepipe::detail {

// A part or nothing for each of a body's places.
using PartsByPlace = std::array<PartId, max_slots>;

PartsByPlace gear_of(const Pack& pack, const Character& character);

// Whether `part` may stand among `others`. What they have in its own place does not count.
Verdict judge(const Pack& pack, PartId part, const PartsByPlace& others);

// Takes out each part whose needs the others do not meet, and then those that needed it.
void remove_unsupported(const Pack& pack, PartsByPlace& parts);

// What is drawn of an outfit, once cosmetics, rules and colour groups have had their say.
struct DrawnParts {
  PartsByPlace parts{};
  // The places whose item has no copy in its group's dye. It is shown in the ramp's colours, and the dye recolours it.
  SlotMask mixed = 0;
};

DrawnParts drawn_parts(const Pack& pack, BodyId body, std::span<const Dye> dyes, std::span<const Worn> worn);

// The item's part that is drawn in the entries of its ramp.
PartId part_in_ramp_colors(const Pack& pack, PartId part, BodyId body);

}  // namespace spritepipe::detail

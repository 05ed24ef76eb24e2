// The steps that dressing, migrating and restoring a character have in common.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/item_rules.hpp"

namespace spritepipe::detail {

// Ends every change of outfit or colours.
Status rehash_outfit(Character& character);

// Puts on the body's cut of an item, whatever the rules say. With no `color` it takes the colour that `part` has, where
// that cut has it too. The colour of a tied item goes to its group's dye. On failure the character is as it was.
Status put_on(const Pack& pack, Character& character, PartId part, std::string_view color = {});

// Takes off the gear that breaks a rule, and returns its places. Of two that exclude each other the higher one goes.
SlotMask enforce_rules(const Pack& pack, Character& character);

// Plays `animation` on a channel from where `state` stands, which may be of another pack.
Status resume_channel(const Pack& pack, Character& character, std::uint32_t channel, AnimationId animation,
                      const Channel& state);

}  // namespace spritepipe::detail

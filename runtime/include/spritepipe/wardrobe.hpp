// What a character creator asks of a pack. Nothing here allocates.
//
// An *item* is what a player picks, such as "hair/long". It has a part for each body that it is cut for and each colour
// that it comes in. All those parts bear the item's name, and any of them stands for the item.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "spritepipe/character.hpp"
#include "spritepipe/xlib.hpp"

namespace spritepipe {

/// All text is empty where the project gives none.
struct ItemInfo {
  std::string_view title;  ///< For players; the item's name where it has no other.
  std::string_view tags;   ///< A line each, as are the next three.
  std::string_view authors;
  std::string_view licenses;
  std::string_view sources;
  std::string_view color;  ///< Of this very part; empty when none was chosen.
  Color swatch;            ///< Of this very part; clear for an item that has no colours.
  RampId ramp;             ///< Of its colour group. A palette for this ramp recolours the item, whatever its colour.
  bool tied = false;       ///< Choosing its colour dyes that ramp, and so all items of the group.
};

[[nodiscard]] ItemInfo item_info(const Pack& pack, Ref<PartId> item) noexcept;

/// Whether the item is drawn for this body.
[[nodiscard]] bool has_cut(const Pack& pack, Ref<BodyId> body, Ref<PartId> item) noexcept;

// These write as many as fit, and return how many there are; so call one with no room to learn the size.

/// What a player with this body can pick for a slot, or with no slot for any. The body's own layers are not listed.
std::size_t list_items(const Pack& pack, Ref<BodyId> body, Ref<SlotId> slot, std::span<PartId> items) noexcept;
/// A part for each colour in which this body can wear the item. Pass one to `wear`, and to `item_info` for its swatch.
std::size_t list_colors(const Pack& pack, Ref<BodyId> body, Ref<PartId> item, std::span<PartId> colors) noexcept;
std::size_t list_set(const Pack& pack, Ref<SetId> set, std::span<PartId> items) noexcept;
std::size_t list_animations(const Pack& pack, Ref<BodyId> body, std::span<AnimationId> animations) noexcept;

/// One of the project's "outfits". Its text goes to `read_character`.
struct NamedOutfit {
  std::string_view name;
  std::string_view text;
};

std::size_t list_outfits(const Pack& pack, std::span<NamedOutfit> outfits) noexcept;

/// What `wear` would answer.
struct Verdict {
  Status status = Status::ok;
  PartId other{};  ///< For `needs_item`, an item that would do. For `excluded`, the gear that stands in the way.
};

[[nodiscard]] Verdict may_wear(const Pack& pack, const Character& character, Ref<PartId> item) noexcept;

/// Keeps the outfit, its colours, the facing and the clocks, by names. An item that has no cut for the new body gives
/// way to what that body wears from the start.
Status change_body(const Pack& pack, Character& character, Ref<BodyId> body) noexcept;

/// Fills these slots with random items in random colours, within the rules. A slot in which the body wears something
/// from the start never ends up empty. The same pack, character and seed give the same outfit on every system.
Status wear_random(const Pack& pack, Character& character, std::uint64_t seed, SlotMask slots = all_slots) noexcept;

/// Turns one colour that a player has mixed into shades for all entries of a ramp, as dark and light as the ramp's own.
/// `shades` needs room for just those entries, and then goes to `Palettes::create`.
Status shade_ramp(const Pack& pack, Ref<RampId> ramp, Color color, std::span<Color> shades) noexcept;

}  // namespace spritepipe

#pragma once

#include "spritepipe/c/character.h"

#ifdef __cplusplus
extern "C" {
#endif

// What a character creator asks of a pack. An *item* is what a player picks, such as "hair/long". It has a part for
// each body that it is cut for and each colour that it comes in, and any of those parts stands for the item.

/// All text is empty where the project gives none.
typedef struct spp_item_info {
  const char* title;  ///< For players; the item's name where it has no other.
  const char* tags;   ///< A line each, as are the next three.
  const char* authors;
  const char* licenses;
  const char* sources;
  const char* color;  ///< Of this very part; empty when none was chosen.
  spp_color swatch;   ///< Of this very part; clear for an item that has no colours.
  spp_id ramp;        ///< Of its colour group, or SPP_NONE. A palette for this ramp recolours the item.
  spp_bool tied;      ///< Choosing its colour dyes that ramp, and so all items of the group.
} spp_item_info;

spp_status spp_get_item(spp_context* context, spp_pack pack, spp_id item, spp_item_info* info);
/// Whether the item is drawn for this body.
spp_status spp_has_cut(spp_context* context, spp_pack pack, spp_id body, spp_id item, spp_bool* has_cut);

// These write as many ids as fit, and count them all. The array may be NULL with a capacity of 0.

/// What a player with this body can pick for a slot, or with SPP_NONE for any. The body's own layers are not listed.
spp_status spp_list_items(spp_context* context, spp_pack pack, spp_id body, spp_id slot, spp_id* items,
                          uint32_t capacity, uint32_t* count);
/// A part for each colour in which this body can wear the item. Wear one, or ask `spp_get_item` for its swatch.
spp_status spp_list_colors(spp_context* context, spp_pack pack, spp_id body, spp_id item, spp_id* colors,
                           uint32_t capacity, uint32_t* count);
spp_status spp_list_set(spp_context* context, spp_pack pack, spp_id set, spp_id* items, uint32_t capacity,
                        uint32_t* count);
spp_status spp_list_animations(spp_context* context, spp_pack pack, spp_id body, spp_id* animations, uint32_t capacity,
                               uint32_t* count);

/// One of the project's "outfits". Its text goes to `spp_character_read`.
typedef struct spp_named_outfit {
  const char* name;
  const char* text;
} spp_named_outfit;

spp_status spp_list_outfits(spp_context* context, spp_pack pack, spp_named_outfit* outfits, uint32_t capacity,
                            uint32_t* count);

/// Turns one colour into shades for all entries of a ramp, as dark and light as the ramp's own. `count` is the number
/// of those entries, and `shades` then goes to `spp_palette_set_ramp`.
spp_status spp_shade_ramp(spp_context* context, spp_pack pack, spp_id ramp, const spp_color* color, spp_color* shades,
                          uint32_t count);

// Dressing

/// What wearing an item would answer.
typedef struct spp_verdict {
  spp_status status;
  spp_id other;  ///< For SPP_NEEDS_ITEM, an item that would do. For SPP_EXCLUDED, the gear that stands in the way.
} spp_verdict;

spp_status spp_character_may_wear(spp_context* context, const spp_character* character, spp_id item,
                                  spp_verdict* verdict);
/// `color` names one of the item's own colours, such as "teal", or else a palette.
spp_status spp_character_wear_in_color(spp_context* context, spp_character* character, spp_id item, const char* color);
/// Keeps the outfit, its colours, the facing and the clocks, by names.
spp_status spp_character_change_body(spp_context* context, spp_character* character, spp_id body);
/// Fills slots with random items in random colours, within the rules. `slots` has a bit for each place; 0 means all.
spp_status spp_character_wear_random(spp_context* context, spp_character* character, uint64_t seed, uint32_t slots);

// Outfits and characters as text, which holds only names and so outlives the pack

/// These write as much as fits, with a NUL after it, and give the length of the whole text without the NUL. `text` may
/// be NULL with a capacity of 0. Palettes that were made at run time are written out in full.
/// The first writes the body, what it wears and shows, and all colours; the second also its facing, animations and
/// clocks.
spp_status spp_character_write_outfit(spp_context* context, const spp_character* character, char* text,
                                      uint32_t capacity, uint32_t* length);
spp_status spp_character_write(spp_context* context, const spp_character* character, char* text, uint32_t capacity,
                               uint32_t* length);

/// A part of a text, in bytes.
typedef struct spp_text_range {
  uint32_t offset, length;
} spp_text_range;

/// Reads either text, and fails only if the pack lacks the body. `dropped` gets as many as fit of the entries that this
/// pack could not honour, or only in part, and `dropped_count` counts them all; both may be NULL.
/// Colours that were written out become new palettes of the pack, which the game destroys when it is done with them.
spp_status spp_character_read(spp_context* context, spp_character* character, spp_pack pack, const char* text,
                              spp_text_range* dropped, uint32_t capacity, uint32_t* dropped_count);

#ifdef __cplusplus
}
#endif

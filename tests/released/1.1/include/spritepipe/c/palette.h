#pragma once

#include "spritepipe/c/pack.h"

#ifdef __cplusplus
extern "C" {
#endif

// A palette says how colours change, so one serves any sprite or part. Baked palettes and those made here are both
// named by an spp_id. A change shows in whatever is added to a draw list afterwards.

/// Replaces one source colour. A transparent `to` switches the detail off.
typedef struct spp_swap {
  spp_color from_color;
  spp_color to_color;
  spp_bool exact;  ///< 0 matches at any alpha and multiplies that alpha; 1 matches and sets all four values.
} spp_swap;

/// A new palette, as a copy of `original`; with SPP_NONE, one that changes nothing yet.
spp_status spp_palette_create(spp_context* context, spp_pack pack, spp_id original, spp_id* palette);
/// Whatever still names it is drawn without it. Baked palettes cannot be destroyed.
spp_status spp_palette_destroy(spp_context* context, spp_pack pack, spp_id palette);

/// The swaps apply all at once. Of two for one colour, the first counts.
spp_status spp_palette_set_swaps(spp_context* context, spp_pack pack, spp_id palette, const spp_swap* swaps,
                                 uint32_t count);
/// Replaces the swaps with new colours for the entries of a ramp, in its order and as many as it has.
spp_status spp_palette_set_ramp(spp_context* context, spp_pack pack, spp_id palette, spp_id ramp,
                                const spp_color* colors, uint32_t count);
spp_status spp_palette_set_entry(spp_context* context, spp_pack pack, spp_id palette, spp_id ramp, const char* entry,
                                 const spp_color* color);
/// Laid over every colour by its alpha, after the swaps: a hit flash, a silhouette.
spp_status spp_palette_set_overlay(spp_context* context, spp_pack pack, spp_id palette, const spp_color* overlay);

typedef struct spp_palette_info {
  uint32_t swap_count;
  spp_color overlay;
  spp_id ramp;  ///< The one that a baked palette is a variant of, or SPP_NONE.
} spp_palette_info;

typedef struct spp_ramp_entry {
  const char* name;
  spp_color color;  ///< As drawn in the sources.
} spp_ramp_entry;

/// These write as many items as there are or as fit; the array may be NULL with a capacity of 0.
spp_status spp_get_palette(spp_context* context, spp_pack pack, spp_id palette, spp_swap* swaps, uint32_t capacity,
                           spp_palette_info* info);
spp_status spp_get_ramp(spp_context* context, spp_pack pack, spp_id ramp, spp_ramp_entry* entries, uint32_t capacity,
                        uint32_t* count);

#ifdef __cplusplus
}
#endif

#pragma once

#include "spritepipe/c/playhead.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A dressed, animated body, in the game's own memory. A copy is a complete snapshot, and nothing needs freeing.
/// It works while the context has a pack equal to the one that it was made with. It is no save format.
typedef struct spp_character {
  uint64_t opaque[80];
} spp_character;

enum { SPP_MAX_CHANNELS = 4, SPP_MAX_DYES = 8 };

/// Clockwise on screen.
typedef uint32_t spp_facing;
enum {
  SPP_FACE_RIGHT = 0,
  SPP_FACE_DOWN_RIGHT = 1,
  SPP_FACE_DOWN = 2,
  SPP_FACE_DOWN_LEFT = 3,
  SPP_FACE_LEFT = 4,
  SPP_FACE_UP_LEFT = 5,
  SPP_FACE_UP = 6,
  SPP_FACE_UP_RIGHT = 7
};

/// Wears the body's default parts and plays its first animation.
spp_status spp_character_init(spp_context* context, spp_character* character, spp_pack pack, spp_id body);
/// Carries it over to a rebuilt pack by names. Call it before the earlier pack is destroyed.
spp_status spp_character_migrate(spp_context* context, spp_character* character, spp_pack pack);

// Dressing. None of it disturbs a clock, and any `palette` may be SPP_NONE.

spp_status spp_character_wear(spp_context* context, spp_character* character, spp_id part, spp_id palette);
spp_status spp_character_wear_set(spp_context* context, spp_character* character, spp_id set, spp_id palette);
spp_status spp_character_take_off(spp_context* context, spp_character* character, spp_id slot);
/// These show a part in place of the gear in its slot, or nothing at all, until the cosmetic is cleared.
spp_status spp_character_wear_cosmetic(spp_context* context, spp_character* character, spp_id part);
spp_status spp_character_hide(spp_context* context, spp_character* character, spp_id slot);
spp_status spp_character_clear_cosmetic(spp_context* context, spp_character* character, spp_id slot);
/// Sets or clears the palette of one slot. It comes before the dyes.
spp_status spp_character_recolor(spp_context* context, spp_character* character, spp_id slot, spp_id palette);
/// Sets or clears the colours of a ramp on all parts. With SPP_NONE for the ramp, the palette covers the whole
/// character and comes before all others.
spp_status spp_character_dye(spp_context* context, spp_character* character, spp_id ramp, spp_id palette);

// Animating. A channel is one clock; a slot follows the highest playing channel that names it.

typedef struct spp_channel_options {
  spp_play_options play;
  uint32_t channel;
  uint32_t slots;       ///< A bit for each place in `spp_body_info.slots`; 0 means all. Channel 0 always has all.
  spp_bool unanchored;  ///< Otherwise these slots hang on the base channel's anchor, as an upper body must.
} spp_channel_options;

/// Every call sets all of `options`, the speed too, even for the animation that is already playing.
spp_status spp_character_play(spp_context* context, spp_character* character, spp_id animation,
                              const spp_channel_options* options);
/// Hands the slots of a channel above 0 back to those below it.
spp_status spp_character_stop(spp_context* context, spp_character* character, uint32_t channel);
/// Picks the art drawn for that direction, or mirrors it, and keeps the time.
spp_status spp_character_face(spp_context* context, spp_character* character, spp_facing facing);
/// These are as for a playhead.
spp_status spp_character_advance(spp_context* context, spp_character* character, spp_microseconds delta,
                                 spp_event* events, uint32_t capacity, spp_advanced* advanced);
/// The same for one channel, such as the game's own on a fighter.
spp_status spp_character_advance_channel(spp_context* context, spp_character* character, uint32_t channel,
                                         spp_microseconds delta, spp_event* events, uint32_t capacity,
                                         spp_advanced* advanced);
spp_status spp_character_seek(spp_context* context, spp_character* character, uint32_t channel, spp_microseconds time);
spp_status spp_character_set_speed(spp_context* context, spp_character* character, uint32_t channel, float speed);
spp_status spp_character_set_paused(spp_context* context, spp_character* character, uint32_t channel, spp_bool paused);

/// Advances a whole crowd, several times faster than a call for each. All must have been made with the pack of the
/// first; any other is left as it is. `owners` may be NULL; `owners[i]` gets the index of who gave `events[i]`.
spp_status spp_characters_advance(spp_context* context, spp_character* characters, uint32_t count,
                                  spp_microseconds delta, spp_event* events, uint32_t* owners, uint32_t capacity,
                                  spp_advanced* advanced);

// Asking

/// The clip that a body plays for an animation and facing, or SPP_NONE.
typedef struct spp_faced_clip {
  spp_id clip;
  spp_bool mirrored;
} spp_faced_clip;

spp_status spp_get_faced_clip(spp_context* context, spp_pack pack, spp_id body, spp_id animation, spp_facing facing,
                              spp_faced_clip* faced);

/// What a channel has beside its playback.
typedef struct spp_channel_info {
  spp_microseconds step_end;  ///< The time at which the next step shows.
  uint32_t slots;
  spp_bool anchored;
} spp_channel_info;

typedef struct spp_character_info {
  spp_id body;
  spp_facing facing;
} spp_character_info;

/// Each is SPP_NONE where there is none.
typedef struct spp_slot_info {
  spp_id gear;   ///< The part that gives the stats.
  spp_id shown;  ///< The part that is drawn.
  spp_id palette;
  uint32_t place;  ///< In `spp_body_info.slots`.
} spp_slot_info;

spp_status spp_character_get(spp_context* context, const spp_character* character, spp_character_info* info);
spp_status spp_character_get_channel(spp_context* context, const spp_character* character, uint32_t channel,
                                     spp_playback* playback);
spp_status spp_character_get_channel_info(spp_context* context, const spp_character* character, uint32_t channel,
                                          spp_channel_info* info);
spp_status spp_character_get_slot(spp_context* context, const spp_character* character, spp_id slot,
                                  spp_slot_info* info);
/// The palette that dyes a ramp, or SPP_NONE.
spp_status spp_character_get_dye(spp_context* context, const spp_character* character, spp_id ramp, spp_id* palette);
/// A slice of the body on a channel's present frame, mirrored and anchored as it is drawn.
spp_status spp_character_get_slice(spp_context* context, const spp_character* character, uint32_t channel, spp_id slice,
                                   spp_slice_info* info);
/// The same for the gear in a slot, such as a weapon's tip.
spp_status spp_character_get_gear_slice(spp_context* context, const spp_character* character, spp_id slot, spp_id slice,
                                        spp_slice_info* info);
spp_status spp_character_get_cel_data(spp_context* context, const spp_character* character, spp_id slot,
                                      spp_user_data* data);

#ifdef __cplusplus
}
#endif

#pragma once

#include "spritepipe/c/pack.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The position of playback in a clip, in the game's own memory. A copy is a complete snapshot, and nothing needs
/// freeing.
/// Zero it before its first use. It works while the context has a pack equal to the one that it was started with.
typedef struct spp_playhead {
  uint64_t opaque[8];
} spp_playhead;

enum {
  SPP_LOOP_AS_TAGGED = 0,
  SPP_LOOP_ONCE = 1,  ///< The tag's repeat count, or one cycle where the tag is endless.
  SPP_LOOP_FOREVER = 2
};

typedef struct spp_play_options {
  uint32_t loop;
  float speed;       ///< 0 means 1. With a negative speed the clip plays backwards from its end.
  spp_bool restart;  ///< Otherwise a clip that is already playing goes on, with these options.
} spp_play_options;

typedef struct spp_event {
  spp_id id;
  uint16_t frame;
  uint16_t channel;  ///< Of a character; 0 for a playhead.
} spp_event;

typedef struct spp_advanced {
  uint32_t events_written;
  uint32_t events_dropped;  ///< Nonzero when the array was too small.
  uint32_t ended;           ///< A bit for each channel that reached its end in this very call.
} spp_advanced;

typedef struct spp_playback {
  spp_microseconds time;    ///< From the clip's start.
  spp_microseconds length;  ///< The time at which it wraps or ends.
  spp_id clip;
  uint32_t frame;  ///< The sprite's frame that is showing.
  uint32_t step;   ///< How many frame changes lie before `time`.
  float speed;
  spp_bool looping;
  spp_bool paused;
  spp_bool ended;
  spp_id animation;  ///< Of a character's channel. SPP_NONE for a playhead, and with `clip` for a stopped channel.
} spp_playback;

/// Every call sets the speed and the loop mode from `options`, even for the clip that is already playing.
spp_status spp_playhead_play(spp_context* context, spp_playhead* playhead, spp_pack pack, spp_id clip,
                             const spp_play_options* options);
/// Moves by `delta` times the speed, and writes the events that it passes. `events` and `advanced` may be NULL.
spp_status spp_playhead_advance(spp_context* context, spp_playhead* playhead, spp_microseconds delta, spp_event* events,
                                uint32_t capacity, spp_advanced* advanced);
/// Jumps with no events. The time wraps in a loop, and is clamped otherwise.
spp_status spp_playhead_seek(spp_context* context, spp_playhead* playhead, spp_microseconds time);
spp_status spp_playhead_set_speed(spp_context* context, spp_playhead* playhead, float speed);
spp_status spp_playhead_set_paused(spp_context* context, spp_playhead* playhead, spp_bool paused);
spp_status spp_playhead_get(spp_context* context, const spp_playhead* playhead, spp_playback* playback);
/// The time at which the next step shows.
spp_status spp_playhead_get_step_end(spp_context* context, const spp_playhead* playhead, spp_microseconds* step_end);

#ifdef __cplusplus
}
#endif

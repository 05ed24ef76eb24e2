#pragma once

#include "spritepipe/c/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The recent past of a game's state, for rewind, rollback and replays.
typedef spp_handle spp_history;

enum {
  SPP_BLEND_FLOAT = 0,
  SPP_BLEND_INT32 = 1,
  SPP_BLEND_DEGREES = 2,  ///< A float that takes the shorter arc.
  SPP_BLEND_RADIANS = 3,
  SPP_BLEND_TURN16 = 4,   ///< A 16-bit angle in 65536ths of a turn.
  SPP_BLEND_IDENTITY = 5  ///< 32 bits that say who this is. Where two keys differ in it, the object is not blended.
};

/// How a keyed history shows one field between two keys. Whatever is not listed takes the older key's value.
typedef struct spp_blend {
  double teleport;  ///< With a greater change between two keys the object is not blended; 0 means no limit.
  uint32_t offset;  ///< Within one object.
  uint32_t type;
} spp_blend;

/// An array of plain objects, which may hold playheads, characters and fighters.
typedef struct spp_track {
  void* objects;  ///< The history keeps this pointer: the memory must not move or go while it is in use.
  const spp_blend* blends;
  uint32_t object_count;
  uint32_t object_size;
  uint32_t blend_count;
} spp_track;

enum {
  SPP_HISTORY_EXACT = 0,  ///< Every tick comes back bit for bit.
  SPP_HISTORY_KEYED = 1   ///< A whole copy every `key_interval` ticks, and blends in between.
};

typedef struct spp_history_options {
  double seconds;  ///< How far back it reaches, or infinity; 0 means `(keys - 1) * key_interval` ticks.
  uint64_t bytes;  ///< A limit on all that it holds, allocated at once; 0 means none.
  uint32_t mode;
  uint32_t rate;          ///< Ticks a second; 0 means 50.
  uint32_t key_interval;  ///< 0 means 5.
  uint32_t keys;          ///< 0 means 128.
} spp_history_options;

/// The present state becomes tick 0.
spp_status spp_history_create(spp_context* context, const spp_track* tracks, uint32_t track_count,
                              const spp_history_options* options, spp_history* history);
/// Call after each simulated tick. Any later ticks are dropped.
spp_status spp_history_record(spp_context* context, spp_history history);
/// Writes a tick into the tracked objects, and drops nothing.
spp_status spp_history_seek(spp_context* context, spp_history history, uint64_t tick);
/// Forgets everything and takes the present state as tick 0.
spp_status spp_history_restart(spp_context* context, spp_history history);
/// Seeking leaves exempt bytes of a track as they are.
spp_status spp_history_set_exempt(spp_context* context, spp_history history, const void* bytes, size_t size,
                                  spp_bool exempt);

typedef struct spp_history_info {
  uint64_t tick;  ///< The one that was last recorded or sought.
  uint64_t oldest;
  uint64_t newest;
  uint64_t exact_tick;  ///< The latest up to `tick` that comes back unblended: where a simulation can go on from.
  uint64_t bytes;
} spp_history_info;

spp_status spp_history_get(spp_context* context, spp_history history, spp_history_info* info);
/// The latest tick up to `tick` that comes back unblended.
spp_status spp_history_exact_tick(spp_context* context, spp_history history, uint64_t tick, uint64_t* exact);

typedef struct spp_rewind_options {
  float speed;        ///< Ticks undone for each tick that passes; 0 means 1, and less holds still.
  float music_speed;  ///< How fast music runs backwards at speed 1; 0 means 0.7.
  uint32_t fade_in;   ///< The ticks that `effect` takes to reach 1; 0 means 8.
} spp_rewind_options;

typedef struct spp_rewind_info {
  spp_bool active;     ///< The tracked state has been set, and the game must not simulate this tick.
  spp_bool at_oldest;  ///< Held, with nothing older left to show.
  float effect;        ///< The strength for blur and bloom, 0 .. 1.
  float audio_rate;    ///< 1 in play, negative while time runs backwards, 0 while it stands still.
} spp_rewind_info;

/// Turns a held button into time that runs backwards. Call once a tick.
spp_status spp_history_rewind(spp_context* context, spp_history history, spp_bool held,
                              const spp_rewind_options* options, spp_rewind_info* info);

#ifdef __cplusplus
}
#endif

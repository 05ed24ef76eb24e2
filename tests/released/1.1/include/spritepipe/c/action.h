#pragma once

#include "spritepipe/c/draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Lengths are in 256ths of a pixel, and speeds in those a second.
enum { SPP_PIXEL = 256 };

/// x runs right, y is ground depth and h is height. It is drawn at (x, y - h).
typedef struct spp_vec3 {
  int32_t x, y, h;
} spp_vec3;

/// From `low` up to, not including, `high`.
typedef struct spp_box {
  spp_vec3 low, high;
} spp_box;

// The arena

/// Steps the fighters of one pack. It holds a tile map and working memory; the fighters alone are the state.
typedef spp_handle spp_arena;

enum { SPP_VIEW_SIDE = 0, SPP_VIEW_TOP_DOWN = 1 };

/// Its map is an endless floor at height 0.
spp_status spp_arena_create(spp_context* context, spp_pack pack, uint32_t view, spp_arena* arena);
/// The bit of an input that the templates name.
spp_status spp_arena_input(spp_context* context, spp_arena arena, const char* name, uint64_t* bit);

/// The name of one of the pack's templates, counted from 0, or NULL after the last.
spp_status spp_arena_template_name(spp_context* context, spp_arena arena, uint32_t index, const char** name);

/// Something to hang from.
typedef struct spp_hold {
  spp_vec3 point;
  spp_facing facing;  ///< Of whoever hangs there.
} spp_hold;

/// Replaces the map. `rows` are as spritepipe/action/tile_map.hpp describes, and `tile_size` is in whole pixels.
spp_status spp_arena_set_map(spp_context* context, spp_arena arena, int32_t tile_size, const char* const* rows,
                             uint32_t row_count, const spp_hold* holds, uint32_t hold_count);

/// A climber goes straight up from `foot`, and stands at `top` once it has climbed off.
typedef struct spp_ladder {
  spp_vec3 foot, top;
} spp_ladder;

/// Things off the grid, which stay until the map is replaced. Every query looks at all of them, so keep them to dozens.
spp_status spp_arena_add_block(spp_context* context, spp_arena arena, const spp_box* block);
spp_status spp_arena_add_ladder(spp_context* context, spp_arena arena, const spp_ladder* ladder);

/// Where a body stands in a tile: on its lower edge in a side view, on its middle from above.
spp_status spp_arena_place(spp_context* context, spp_arena arena, int32_t column, int32_t row, spp_vec3* place);

enum { SPP_AXIS_X = 0, SPP_AXIS_Y = 1, SPP_AXIS_H = 2 };

/// The map's answers to the three questions of an `spp_terrain`.
spp_status spp_arena_sweep(spp_context* context, spp_arena arena, const spp_box* box, uint32_t axis, int32_t distance,
                           spp_bool climbing, int32_t* allowed);
spp_status spp_arena_find_ladder(spp_context* context, spp_arena arena, const spp_box* area, spp_ladder* ladder,
                                 spp_bool* found);
spp_status spp_arena_find_hold(spp_context* context, spp_arena arena, const spp_box* area, const spp_vec3* hand,
                               spp_hold* hold, spp_bool* found);

/// A box that moves through terrain: a fighter's, a crate or a dropped item.
typedef struct spp_body {
  spp_vec3 position;  ///< The middle of its underside.
  spp_vec3 velocity;
  spp_vec3 size;
  int32_t step_height;  ///< It walks up and down steps as high as this.
  spp_bool grounded;
} spp_body;

// Fighters

/// A player, monster or boss, in the game's own memory. A copy is a complete snapshot, and nothing needs freeing.
typedef struct spp_fighter {
  spp_character character;  ///< Dress and dye it freely. Channels 0 to 2 are driven for you.
  spp_vec3 position;        ///< Set it to teleport.
  spp_vec3 velocity;
  uint32_t id;    ///< Unique among the fighters of one step.
  uint32_t team;  ///< Fighters of one team do not hurt each other, except those of team 0.
  int32_t health;
  uint32_t reserved;
  uint64_t opaque[128];
} spp_fighter;

typedef struct spp_spawn {
  uint32_t id;
  uint32_t team;
  spp_vec3 position;
  spp_facing facing;
} spp_spawn;

spp_status spp_fighter_init(spp_context* context, spp_fighter* fighter, spp_arena arena, const char* template_name,
                            const spp_spawn* spawn);
/// Carries it over to the arena of a rebuilt pack by names. An action under way ends.
spp_status spp_fighter_migrate(spp_context* context, spp_fighter* fighter, spp_arena from, spp_arena to);
/// Writes it as text that outlives the pack; see spritepipe/action/fighter_text.hpp. As much as fits is written, with a
/// NUL after it, and `length` becomes that of the whole text without the NUL.
spp_status spp_fighter_write(spp_context* context, const spp_fighter* fighter, spp_arena arena, char* text,
                             uint32_t capacity, uint32_t* length);
/// Reads such text with any later pack. `dropped_count` becomes the number of entries that the pack could not honour,
/// and the first of them go to `dropped`, as pointers into `text`: each ends at the next semicolon or NUL.
spp_status spp_fighter_read(spp_context* context, spp_fighter* fighter, spp_arena arena, const char* text,
                            const char** dropped, uint32_t capacity, uint32_t* dropped_count);
/// Enters or leaves one of its template's states.
spp_status spp_fighter_set_state(spp_context* context, spp_fighter* fighter, spp_arena arena, const char* state,
                                 spp_bool on);
spp_status spp_fighter_get_state(spp_context* context, const spp_fighter* fighter, spp_arena arena, const char* state,
                                 spp_bool* on);

/// What sets one fighter apart from others of its template. The first three are in percent.
typedef struct spp_stats {
  int32_t damage;
  int32_t speed;
  int32_t attack_rate;  ///< How fast its attacks wind up and recover.
  int32_t full_health;
} spp_stats;

spp_status spp_fighter_get_stats(spp_context* context, const spp_fighter* fighter, spp_arena arena, spp_stats* stats);
spp_status spp_fighter_set_stats(spp_context* context, spp_fighter* fighter, spp_arena arena, const spp_stats* stats);
/// Shows `replacement` wherever its template would show `clip`. With SPP_NONE, the template's clip returns.
spp_status spp_fighter_replace_clip(spp_context* context, spp_fighter* fighter, spp_arena arena, spp_id clip,
                                    spp_id replacement);
/// A hash of all that the fighters hold, in whatever order, for peers to compare.
spp_status spp_fighter_checksum(spp_context* context, const spp_fighter* fighters, uint32_t count, spp_arena arena,
                                uint64_t* checksum);

enum { SPP_PHASE_NONE = 0, SPP_PHASE_WIND_UP = 1, SPP_PHASE_ACTIVE = 2, SPP_PHASE_RECOVERY = 3 };
enum {
  SPP_STANCE_GROUND = 0,
  SPP_STANCE_AIR = 1,
  SPP_STANCE_LANDING = 2,
  SPP_STANCE_MOUNTING = 3,
  SPP_STANCE_LADDER = 4,
  SPP_STANCE_DISMOUNTING = 5,
  SPP_STANCE_LEDGE = 6,
  SPP_STANCE_LEAPING = 7,
  SPP_STANCE_CLIMBING_UP = 8
};
enum {
  SPP_CONDITION_FREE = 0,
  SPP_CONDITION_STUNNED = 1,
  SPP_CONDITION_DOWN = 2,
  SPP_CONDITION_DEAD = 3,
  SPP_CONDITION_EXECUTING = 4,
  SPP_CONDITION_EXECUTED = 5,
  SPP_CONDITION_SCRIPTED = 6
};

/// Names live as long as the arena.
typedef struct spp_fighter_info {
  spp_microseconds time;  ///< In the action's present clip.
  const char* template_name;
  const char* locomotion_set;
  const char* action;  ///< Empty when there is none.
  uint32_t step;       ///< Which of the action's clips, from 0.
  uint32_t phase;
  uint32_t stance;
  uint32_t condition;
  spp_bool hit_stopped;
  int32_t full_health;
  spp_box hurt_box;
  uint32_t missile_count;
} spp_fighter_info;

spp_status spp_fighter_get(spp_context* context, const spp_fighter* fighter, spp_arena arena, spp_fighter_info* info);
/// One of its missiles in flight, for the game to draw.
spp_status spp_fighter_get_missile(spp_context* context, const spp_fighter* fighter, spp_arena arena, uint32_t index,
                                   spp_vec3* position, spp_vec3* velocity);
/// One of the actions that wait, newest first, or an empty name after the last.
spp_status spp_fighter_get_buffered(spp_context* context, const spp_fighter* fighter, spp_arena arena, uint32_t index,
                                    const char** action);
spp_status spp_fighter_get_body(spp_context* context, const spp_fighter* fighter, spp_arena arena, spp_body* body);
spp_status spp_fighter_set_body(spp_context* context, spp_fighter* fighter, spp_arena arena, const spp_body* body);
/// What drawing does to each slot. `poses` needs room for SPP_MAX_SLOTS.
spp_status spp_fighter_get_slot_poses(spp_context* context, const spp_fighter* fighter, spp_arena arena,
                                      spp_slot_pose* poses);
/// What to draw for that missile. The name lives as long as the arena.
spp_status spp_fighter_missile_kind(spp_context* context, const spp_fighter* fighter, spp_arena arena, uint32_t index,
                                    const char** kind);
/// Adds it where it stands, with all its poses. Its screen position and ground depth are added to the placement's.
spp_status spp_draw_list_add_fighter(spp_context* context, spp_draw_list list, const spp_fighter* fighter,
                                     spp_arena arena, const spp_placement* placement);

// Cutscenes

typedef struct spp_mark {
  spp_vec3 position;
  spp_vec3 camera;
  spp_facing facing;
  spp_id animation;  ///< Played once on arrival. With SPP_NONE, the fighter waits there until the scene is ended.
} spp_mark;

/// Takes control away and brings the fighter to its mark. Control eases back when the animation ends.
spp_status spp_fighter_begin_scene(spp_context* context, spp_fighter* fighter, spp_arena arena, const spp_mark* mark);
spp_status spp_fighter_end_scene(spp_context* context, spp_fighter* fighter, spp_arena arena);
/// Moves `camera` from where the game would put it to where the fighter's scene wants it.
spp_status spp_fighter_scene_camera(spp_context* context, const spp_fighter* fighter, spp_arena arena,
                                    spp_vec3* camera);

// Stepping

enum {
  SPP_FOCUS_NONE = 0,
  SPP_FOCUS_LOOK = 1,  ///< The head follows the target.
  SPP_FOCUS_LOCK = 2,  ///< So do the body and the wind-up of attacks; moving strafes.
  SPP_FOCUS_REACH = 3  ///< The head follows it, and a hand goes to it.
};

typedef struct spp_intent {
  uint64_t held;     ///< An input that was not held on the tick before counts as pressed.
  uint64_t pressed;  ///< For a press that is not held.
  spp_vec3 target;
  int8_t move_x, move_y;  ///< y runs down the screen. A length of 127 or more asks for top speed.
  uint16_t focus;
} spp_intent;

/// These set the intent's move. The first takes a pad's axes or keys, each in -1..1; a dead zone of 0.2 suits most
/// pads.
spp_status spp_intent_steer(spp_context* context, spp_intent* intent, float x, float y, float dead_zone);
/// For AI: at top speed from one position towards another, over the ground.
spp_status spp_intent_head_for(spp_context* context, spp_intent* intent, const spp_vec3* from, const spp_vec3* to);

/// A hit that comes from the game, such as a trap's.
typedef struct spp_blow {
  uint32_t victim;
  spp_vec3 from;
  int32_t damage;
  int32_t push;
  spp_bool knocks_down;
} spp_blow;

/// The game's own collision, in place of the map; see spritepipe/action/terrain.hpp. Only `sweep` is required.
typedef struct spp_terrain {
  void* user;
  /// How much of a signed distance a box can move along x (0), y (1) or h (2).
  int32_t (*sweep)(void* user, const spp_box* box, uint32_t axis, int32_t distance, spp_bool climbing);
  /// These say whether there is one in `area`, and write it if so.
  spp_bool (*ladder)(void* user, const spp_box* area, spp_vec3* foot, spp_vec3* top);
  spp_bool (*hold)(void* user, const spp_box* area, const spp_vec3* hand, spp_hold* hold);
} spp_terrain;

typedef struct spp_moved {
  spp_bool blocked;  ///< By a wall.
  spp_bool landed;
} spp_moved;

/// Moves a body by its velocity, by gravity (a speed gained each second) and by `extra`, sliding along walls.
/// `terrain` is NULL for the arena's map. `extra` and `moved` may be NULL.
spp_status spp_arena_move(spp_context* context, spp_arena arena, const spp_terrain* terrain, spp_body* body,
                          spp_microseconds delta, int32_t gravity, const spp_vec3* extra, spp_moved* moved);

typedef struct spp_tick {
  spp_microseconds delta;  ///< At most ten seconds.
  spp_fighter* fighters;
  const spp_intent* intents;  ///< One for each fighter, or NULL.
  const spp_blow* blows;
  const spp_terrain* terrain;  ///< NULL for the arena's map.
  uint32_t fighter_count;
  uint32_t blow_count;
} spp_tick;

/// Later releases may add more.
enum {
  SPP_FIGHTER_ACTION_STARTED = 0,  ///< `name` is the action and `value` the step.
  SPP_FIGHTER_PHASE_CHANGED = 1,   ///< `name` is the action and `value` the new phase.
  SPP_FIGHTER_ACTION_ENDED = 2,    ///< `value` is 1 if it was cut short.
  SPP_FIGHTER_FRAME = 3,           ///< `name` is an event that the artist put on a frame.
  SPP_FIGHTER_SEQUENCE = 4,        ///< `name` is the input that a timed sequence raised.
  SPP_FIGHTER_JUMPED = 5,
  SPP_FIGHTER_LANDED = 6,   ///< `value` is the time of the fall in milliseconds.
  SPP_FIGHTER_DAMAGED = 7,  ///< `other` is the attacker, `name` its action and `value` the damage.
  SPP_FIGHTER_BLOCKED = 8,
  SPP_FIGHTER_KNOCKED_DOWN = 9,
  SPP_FIGHTER_DIED = 10
};
enum {
  SPP_FIGHTER_MISSILE_LANDED = 11,  ///< `name` is its kind and `other` its victim. `value` is 1 if it met the terrain.
  SPP_FIGHTER_ARRIVED = 12          ///< `value` is 1 if it found no way to its scene's mark.
};

/// Here and in a cue, fighters are ids, or SPP_NONE.
typedef struct spp_fighter_event {
  const char* name;
  uint32_t type;
  uint32_t fighter;
  uint32_t other;
  int32_t value;
} spp_fighter_event;

/// Feedback for the game to give: a sound, a spark, a rumble.
typedef struct spp_cue {
  const char* channel;
  const char* name;
  uint32_t fighter;
  uint32_t victim;
  spp_vec3 position;
  spp_vec3 direction;  ///< One pixel long.
} spp_cue;

/// The bounds of a hit shape that was live.
typedef struct spp_hit_area {
  uint32_t fighter;
  spp_box box;
} spp_hit_area;

/// Valid until the arena's next step.
typedef struct spp_tick_report {
  const spp_fighter_event* events;
  const spp_cue* cues;
  const spp_hit_area* hit_areas;
  uint32_t event_count;
  uint32_t cue_count;
  uint32_t hit_area_count;
} spp_tick_report;

/// The order of the fighters does not change the outcome. `report` may be NULL.
spp_status spp_arena_step(spp_context* context, spp_arena arena, const spp_tick* tick, spp_tick_report* report);
/// Where one of the last report's events happened: at its fighter, or at its missile.
spp_status spp_arena_event_position(spp_context* context, spp_arena arena, uint32_t index, spp_vec3* position);

/// A hit that is about to land. The game may change the last three fields.
typedef struct spp_strike {
  const char* attack;  ///< The attacker's action; empty for a blow.
  uint32_t attacker;
  uint32_t victim;
  int32_t damage;     ///< With the attacker's stats, and before the victim's guard or opening.
  spp_bool flinches;  ///< 0 takes health and nothing else, as poison does.
  spp_bool lands;     ///< 0 makes it miss.
} spp_strike;

/// The same tick in pieces, for a game that has a say in each hit. After this call, ask for strikes until there are
/// none. Each call lands those that it last gave. The last one writes the fighters, whose array must stay alive until
/// then, and `report`, which may be NULL.
spp_status spp_arena_begin_step(spp_context* context, spp_arena arena, const spp_tick* tick);
spp_status spp_arena_next_strikes(spp_context* context, spp_arena arena, spp_strike** strikes, uint32_t* count,
                                  spp_tick_report* report);

/// Call it before a step, with that step's tick. It writes the intent of each fighter whose template has an `ai` into
/// `intents`, which has one for each fighter, and leaves the others.
spp_status spp_arena_think(spp_context* context, spp_arena arena, const spp_tick* tick, uint32_t seed,
                           spp_intent* intents);

#ifdef __cplusplus
}
#endif

#pragma once

#include "spritepipe/c/character.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A frame's quads and the colours that they refer to. Once it has grown to the scene's size, it allocates nothing.
typedef spp_handle spp_draw_list;

spp_status spp_draw_list_create(spp_context* context, spp_pack pack, spp_draw_list* list);
/// Starts a frame.
spp_status spp_draw_list_clear(spp_context* context, spp_draw_list list);

/// Where and how one sprite or character is drawn.
typedef struct spp_placement {
  float x, y;       ///< Of the pivot; snapped to a whole unit once, for all parts.
  float depth;      ///< After sorting, a greater depth is drawn later.
  uint32_t scale;   ///< Up to 255; 0 means 1.
  uint32_t id;      ///< The game's own number, which picking gives back.
  spp_bool tinted;  ///< Whether `tint` counts.
  spp_color tint;
} spp_placement;

typedef struct spp_sprite_options {
  const spp_id* palettes;  ///< For each colour, the first that swaps it counts.
  uint32_t palette_count;  ///< At most SPP_MAX_DYES.
  spp_bool mirrored;
  spp_bool one_layer;  ///< Whether only `layer` is drawn.
  spp_id layer;
} spp_sprite_options;

/// Moves what is drawn in one slot. In pixels from the pivot, as seen on screen.
typedef struct spp_slot_pose {
  spp_point offset;
  spp_point joint;  ///< The point to rotate about, before the offset.
  uint16_t angle;   ///< Clockwise, in 65536ths of a turn.
} spp_slot_pose;

/// These add nothing when they fail, except that a character which wears a destroyed palette is drawn without it.
spp_status spp_draw_list_add_sprite(spp_context* context, spp_draw_list list, spp_id sprite, uint32_t frame,
                                    const spp_placement* placement, const spp_sprite_options* options);
spp_status spp_draw_list_add_playhead(spp_context* context, spp_draw_list list, const spp_playhead* playhead,
                                      const spp_placement* placement, const spp_sprite_options* options);
/// `poses` is indexed as `spp_body_info.slots`, and may be shorter or NULL.
spp_status spp_draw_list_add_character(spp_context* context, spp_draw_list list, const spp_character* character,
                                       const spp_placement* placement, const spp_slot_pose* poses, uint32_t pose_count);

/// Orders all that was added by depth; equal depths keep their order.
spp_status spp_draw_list_sort(spp_context* context, spp_draw_list list);
/// In a sorted list, the number of quads with a lesser depth: where the game draws things of its own in between.
spp_status spp_draw_list_quads_before(spp_context* context, spp_draw_list list, float depth, uint32_t* count);

typedef struct spp_picked {
  spp_bool found;
  uint32_t id;
  spp_id layer;
  spp_id part;      ///< SPP_NONE for a plain sprite.
  spp_color color;  ///< As in the source, before any palette.
} spp_picked;

/// The topmost visible pixel at a world position.
spp_status spp_draw_list_pick(spp_context* context, spp_draw_list list, float x, float y, spp_picked* picked);

// For renderers of the game's own

enum { SPP_QUAD_DEPTH_MASK = 7, SPP_QUAD_FLIP_X = 8 };

/// One rectangle of indexed pixels; 32 bytes, fit for instance data.
///
/// With `bits = 1 << (flags & SPP_QUAD_DEPTH_MASK)`, pixel (i, j) has an index of that many bits, which starts at bit
/// `i * bits` of the bytes from (u, v + j) on `page`, low bits first. Its colour is `lut[palette + index]` times
/// `tint`, and transparent where `index > last_index`. With SPP_QUAD_FLIP_X, column i shows column `width - 1 - i`.
typedef struct spp_quad {
  float x, y;  ///< The corner of pixel (0, 0) in the world.
  uint16_t u, v, page;
  uint8_t width, height;
  uint32_t palette;
  spp_color tint;
  uint16_t last_index;
  uint8_t flags;
  uint8_t scale;   ///< World units a pixel.
  uint16_t angle;  ///< Clockwise about (x, y), in 65536ths of a turn.
  /// How many quads directly before and after this one are flattened with it, and then faded by `tint.a` as one.
  uint8_t group_below, group_above;
} spp_quad;

/// The pointers hold until the list next changes.
typedef struct spp_draw_data {
  uint64_t lut_stamp;     ///< Changes with the content of `lut`, so a renderer uploads it only then.
  const spp_quad* quads;  ///< Back to front.
  const spp_color* lut;
  uint32_t quad_count;
  uint32_t lut_size;
} spp_draw_data;

spp_status spp_draw_list_get(spp_context* context, spp_draw_list list, spp_draw_data* data);

// Drawing on the CPU

/// Which part of the world a target shows.
typedef struct spp_camera {
  float x, y;  ///< The world position of the target's top left corner.
  float zoom;  ///< Target pixels a world unit; 0 means 1.
} spp_camera;

/// Pixels in the game's memory, row by row from the top with no gaps.
typedef struct spp_image {
  spp_color* pixels;
  spp_size size;
} spp_image;

/// Draws over what the image holds.
spp_status spp_soft_draw(spp_context* context, spp_draw_list list, const spp_image* target, const spp_camera* camera);

#ifdef __cplusplus
}
#endif

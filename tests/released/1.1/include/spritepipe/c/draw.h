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

/// Which part of the world a target shows.
typedef struct spp_camera {
  float x, y;  ///< The world position of the target's top left corner.
  float zoom;  ///< Target pixels a world unit; 0 means 1.
} spp_camera;

/// Until the list is next cleared, leaves out what is added beyond a target of this size.
spp_status spp_draw_list_cull(spp_context* context, spp_draw_list list, const spp_camera* camera,
                              const spp_size* target);

/// Where and how one sprite or character is drawn.
typedef struct spp_placement {
  float x, y;       ///< Of the pivot; snapped to a whole unit once, for all parts, unless the style says not to.
  float depth;      ///< After sorting, a greater depth is drawn later.
  uint32_t scale;   ///< Up to 255; 0 means 1.
  uint32_t id;      ///< The game's own number, which picking gives back.
  spp_bool tinted;  ///< Whether `tint` counts.
  spp_color tint;
} spp_placement;

enum { SPP_DRAW_NORMAL = 0, SPP_DRAW_ADD = 1, SPP_DRAW_MULTIPLY = 2 };

/// A picture's silhouette, laid on the ground directly behind it.
typedef struct spp_shadow {
  spp_color color;  ///< There is none while it is transparent.
  float height;     ///< As a share of the picture's; 0 means 0.3. A negative one falls down the screen.
  float lean;       ///< How far it moves to the right for each unit of the picture's height.
  float drop;       ///< From the pivot down to the ground, in world units.
} spp_shadow;

/// The rest of a placement: its transform about the pivot, its blend mode, its effects and its crop.
typedef struct spp_style {
  float angle;             ///< In degrees, clockwise on screen, after the scales.
  spp_bool scaled;         ///< Whether the scales count.
  float scale_x, scale_y;  ///< A negative scale flips, and 0 draws nothing.
  spp_bool unsnapped;      ///< For what a smooth camera follows.
  spp_bool smooth;         ///< A target pixel that lies across an edge between two pixels of the art mixes them.
  uint32_t blend;
  spp_color flash;    ///< Laid over every colour by its alpha.
  spp_color outline;  ///< One pixel of the art wide, round all that shows.
  float dissolve;     ///< The share of the pixels that are gone, 0 to 1.
  spp_shadow shadow;
  float custom;      ///< Unless it is 0, the renderer's hook is called for each pixel, with this number.
  spp_bool cropped;  ///< Whether `crop` counts.
  spp_rect crop;     ///< Draws only this part, in pixels of the art from the pivot.
} spp_style;

/// Gives this style to all that is added from now on, until the next such call or until the list is cleared.
spp_status spp_draw_list_set_style(spp_context* context, spp_draw_list list, const spp_style* style);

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

/// A whole crowd, which is quicker than a call for each. `styles` has one for each, or is NULL for the list's style.
/// A character that cannot be added does not stop the others; the first is reported.
spp_status spp_draw_list_add_characters(spp_context* context, spp_draw_list list, const spp_character* characters,
                                        const spp_placement* placements, const spp_style* styles, uint32_t count);
/// Draws a slice at another size by stretching only its centre. The placement gives its top left corner.
spp_status spp_draw_list_add_nine_slice(spp_context* context, spp_draw_list list, spp_id sprite, uint32_t frame,
                                        spp_id slice, const spp_size* size, const spp_placement* placement,
                                        const spp_sprite_options* options);
/// In the world, a box round what was last added, without its shadow. It is empty if that was culled.
spp_status spp_draw_list_last_bounds(spp_context* context, spp_draw_list list, spp_rect* bounds);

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
/// Every layer that shows there, from the top, for the game to filter. Writes as many as fit, and counts them all.
spp_status spp_draw_list_pick_all(spp_context* context, spp_draw_list list, float x, float y, spp_picked* picked,
                                  uint32_t capacity, uint32_t* count);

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

/// What a run of quads cannot say by itself; 96 bytes. `QuadStyle` in spritepipe/quad.hpp describes the fields.
typedef struct spp_quad_style {
  uint32_t first_quad, quad_count;
  float pivot_x, pivot_y;
  float matrix[4];
  float shift_x, shift_y;
  spp_color flash, outline;
  spp_rect crop, middle;
  spp_size growth;
  float custom;
  uint8_t blend, smooth, dissolve, reserved;
} spp_quad_style;

/// In the order of the quads. The pointer holds until the list next changes.
spp_status spp_draw_list_get_styles(spp_context* context, spp_draw_list list, const spp_quad_style** styles,
                                    uint32_t* count);

// Drawing on the CPU

/// Pixels in the game's memory, row by row from the top with no gaps.
typedef struct spp_image {
  spp_color* pixels;
  spp_size size;
} spp_image;

/// Draws over what the image holds.
spp_status spp_soft_draw(spp_context* context, spp_draw_list list, const spp_image* target, const spp_camera* camera);

/// One visible pixel of a placement whose style has a `custom` number.
typedef struct spp_fragment {
  spp_color color;  ///< After the palettes, the tint's colour and the effects, and before fading and blending.
  float x, y;       ///< In pixels of the art from the pivot, before the transform.
  float world_x, world_y;
  float custom;
} spp_fragment;

/// The game's own code for such pixels. `shade` changes the fragment's colour, and cannot use the list.
typedef struct spp_soft_hook {
  void (*shade)(void* user, spp_fragment* fragment);
  void* user;
} spp_soft_hook;

spp_status spp_soft_draw_with_hook(spp_context* context, spp_draw_list list, const spp_image* target,
                                   const spp_camera* camera, const spp_soft_hook* hook);

#ifdef __cplusplus
}
#endif

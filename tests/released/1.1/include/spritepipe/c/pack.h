#pragma once

#include "spritepipe/c/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A validated `.spak` file, with the palettes made for it. Text from a pack lives until that pack is destroyed.
typedef spp_handle spp_pack;

enum {
  SPP_PACK_SKIP_CHECKSUM = 1,  ///< Still safe, but damaged pixels go unnoticed.
  /// Reads the bytes in place. They must be aligned to 8, and outlive the pack and all that is made from it.
  SPP_PACK_BORROW = 2
};

typedef struct spp_pack_options {
  spp_pack palettes_from;  ///< For a rebuilt pack: the earlier one, whose run-time palettes are copied with their ids.
  uint64_t flags;
} spp_pack_options;

spp_status spp_pack_load(spp_context* context, const char* path, const spp_pack_options* options, spp_pack* pack);
/// Copies the bytes, unless they are borrowed.
spp_status spp_pack_open(spp_context* context, const void* bytes, size_t size, const spp_pack_options* options,
                         spp_pack* pack);
/// A copy with the same palettes and no pixels: all that a game needs once a GPU holds the textures.
spp_status spp_pack_without_pixels(spp_context* context, spp_pack pack, spp_pack* copy);
/// A new pack that holds both, with the ids and the run-time palettes of `pack`. Characters go over by migrating.
spp_status spp_pack_with_add_on(spp_context* context, spp_pack pack, spp_pack add_on, spp_pack* joined);

// Names

/// A position in one of a pack's tables, from 0.
typedef uint32_t spp_id;
/// Names nothing, on purpose.
#define SPP_NONE 0xFFFFFFFFu
/// What a failed search gives. Any call that is handed it fails, and says which name was not found.
#define SPP_UNKNOWN 0xFFFFFFFEu

typedef uint32_t spp_kind;
enum {
  SPP_SPRITE = 0,
  SPP_LAYER = 1,
  SPP_CLIP = 2,
  SPP_SLICE = 3,
  SPP_EVENT = 4,
  SPP_PALETTE = 5,  ///< A variant of a ramp is named "ramp/variant".
  SPP_RAMP = 6,
  SPP_BODY = 7,
  SPP_SLOT = 8,
  SPP_PART = 9,
  SPP_SET = 10,
  SPP_ANIMATION = 11
};

/// The first thing of a kind with this name, or SPP_UNKNOWN. It costs a search, so hot code keeps the id.
spp_id spp_find(spp_context* context, spp_pack pack, spp_kind kind, const char* name);
/// The same for SPP_CLIP and SPP_LAYER, whose names are unique only within their sprite.
spp_id spp_find_in_sprite(spp_context* context, spp_pack pack, spp_id sprite, spp_kind kind, const char* name);
/// Ids of a kind run from 0 to `count - 1`.
spp_status spp_count(spp_context* context, spp_pack pack, spp_kind kind, uint32_t* count);
spp_status spp_name(spp_context* context, spp_pack pack, spp_kind kind, spp_id id, const char** name);

// Contents

typedef struct spp_pack_info {
  uint64_t hash;  ///< Equal for equal packs.
  /// The pages one after another, a byte a texel, top row first; NULL in a pack without pixels.
  const uint8_t* texels;
  uint32_t page_width;  ///< In bytes, a multiple of 4.
  uint32_t page_height;
  uint32_t page_count;
  uint32_t format;
} spp_pack_info;

/// What an artist attached to a sprite, layer, tag, cel or slice.
typedef struct spp_user_data {
  const char* text;
  const char* properties;  ///< A JSON object, or empty.
  spp_color color;
} spp_user_data;

typedef struct spp_sprite_info {
  spp_user_data user_data;
  spp_size canvas;
  spp_point pivot;  ///< From the canvas's top left.
  uint32_t frame_count;
  spp_id first_layer;  ///< Layers have consecutive ids, bottom to top.
  uint32_t layer_count;
  spp_id first_clip;  ///< So have the source's tags.
  uint32_t clip_count;
  spp_id timeline;  ///< A nameless looping clip of all frames.
} spp_sprite_info;

typedef struct spp_layer_info {
  spp_user_data user_data;
  spp_id sprite;
} spp_layer_info;

enum { SPP_FORWARD = 0, SPP_REVERSE = 1, SPP_PINGPONG = 2, SPP_PINGPONG_REVERSE = 3 };

typedef struct spp_clip_info {
  spp_user_data user_data;
  spp_microseconds length;  ///< Of all passes, or of one cycle of an endless clip.
  spp_id sprite;
  uint32_t first_frame;
  uint32_t last_frame;
  uint32_t direction;
  uint32_t repeat;      ///< Passes; 0 is for ever.
  uint32_t step_count;  ///< Frames shown in `length`.
} spp_clip_info;

/// Relative to the sprite's pivot.
typedef struct spp_slice_info {
  spp_user_data user_data;
  spp_rect bounds;
  spp_rect center;  ///< The stretchable middle of a 9-patch; empty when there is none.
  spp_point point;  ///< The pixel at the slice's own pivot, or at the middle of `bounds`.
  spp_bool found;   ///< 0 on a frame where the slice is absent or hidden, which is no failure.
} spp_slice_info;

enum { SPP_MAX_SLOTS = 32 };

typedef struct spp_body_info {
  spp_id slots[SPP_MAX_SLOTS];  ///< Bottom to top. A slot's place here is its bit in a mask.
  uint32_t slot_count;
  spp_id anchor;  ///< The slice on which upper channels hang, or SPP_NONE.
} spp_body_info;

typedef struct spp_part_info {
  spp_id body;
  spp_id slot;
} spp_part_info;

spp_status spp_get_pack(spp_context* context, spp_pack pack, spp_pack_info* info);
spp_status spp_get_sprite(spp_context* context, spp_pack pack, spp_id sprite, spp_sprite_info* info);
spp_status spp_get_layer(spp_context* context, spp_pack pack, spp_id layer, spp_layer_info* info);
spp_status spp_get_clip(spp_context* context, spp_pack pack, spp_id clip, spp_clip_info* info);
spp_status spp_get_body(spp_context* context, spp_pack pack, spp_id body, spp_body_info* info);
spp_status spp_get_part(spp_context* context, spp_pack pack, spp_id part, spp_part_info* info);
spp_status spp_get_duration(spp_context* context, spp_pack pack, spp_id sprite, uint32_t frame,
                            spp_microseconds* duration);
spp_status spp_get_slice(spp_context* context, spp_pack pack, spp_id sprite, spp_id slice, uint32_t frame,
                         spp_bool mirrored, spp_slice_info* info);
spp_status spp_get_cel_data(spp_context* context, spp_pack pack, spp_id layer, uint32_t frame, spp_user_data* data);

#ifdef __cplusplus
}
#endif

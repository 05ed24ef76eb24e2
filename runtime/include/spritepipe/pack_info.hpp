#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "spritepipe/ids.hpp"
#include "spritepipe/types.hpp"

namespace spritepipe {

/// What an artist attached to a sprite, layer, tag, cel or slice.
struct UserData {
  std::string_view text;
  std::string_view properties;  ///< A JSON object, or empty.
  Color color;
};

struct SpriteInfo {
  Size canvas;
  Point pivot;  ///< From the canvas's top left.
  std::uint32_t frame_count = 0;
  LayerId first_layer;  ///< Layers have consecutive ids, bottom to top.
  std::uint32_t layer_count = 0;
  ClipId first_clip;  ///< The source's tags have consecutive ids.
  std::uint32_t clip_count = 0;
  ClipId timeline;  ///< A nameless looping clip of all frames, which every sprite has.
  UserData user_data;
};

struct LayerInfo {
  SpriteId sprite;
  UserData user_data;
};

struct ClipInfo {
  SpriteId sprite;
  std::uint32_t from = 0;
  std::uint32_t to = 0;  ///< Inclusive.
  Direction direction = Direction::forward;
  std::uint32_t repeat = 0;      ///< Passes; 0 is for ever.
  std::uint32_t step_count = 0;  ///< Frames shown in all passes, or in one cycle of an endless clip.
  Microseconds length{0};        ///< Of those steps.
  UserData user_data;
};

/// Relative to the sprite's pivot.
struct SliceInfo {
  Rect bounds;
  Point point;  ///< The pixel at the slice's own pivot, or at the middle of `bounds` when it has none.
  Rect center;  ///< The stretchable middle of a 9-patch; empty when there is none.
  UserData user_data;
};

struct BodyInfo {
  std::uint32_t slot_count = 0;
  std::span<const SlotId> slots;  ///< In their usual order, bottom to top. A slot's place here is its bit in a mask.
  SliceId anchor;                 ///< The point on which upper channels hang, if any.
};

struct PartInfo {
  BodyId body;  ///< The first of the bodies that share its slots and clips. `has_cut` says which can wear it.
  SlotId slot;
};

struct RampInfo {
  std::uint32_t entry_count = 0;
};

struct RampEntry {
  std::string_view name;
  Color color;  ///< As drawn in the sources.
};

/// The layers of one texture array, one unsigned byte a texel, top row first.
struct Pages {
  std::uint32_t width = 0;  ///< In bytes, a multiple of 4.
  std::uint32_t height = 0;
  std::uint32_t count = 0;
  std::span<const std::uint8_t> texels;  ///< Empty in a pack made by `without_pixels`.
};

}  // namespace spritepipe

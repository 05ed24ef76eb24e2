#pragma once

#include "model/sprite.hpp"
#include "spritepipe/draw_list.hpp"

/// Reads sprites back out of a pack.
namespace spritepipe::packs {

[[nodiscard]] model::UserData owned_user_data(const UserData& data);

/// All but the pixels and events: its cels are those with user data, and have no images.
[[nodiscard]] model::Sprite stored_sprite(const Pack& pack, SpriteId id);

/// One layer's cels, trimmed, as the CPU renderer draws them.
[[nodiscard]] std::vector<model::Cel> stored_cels(const Pack& pack, LayerId layer);

/// All layers of these sprites, in the order of their numbers.
[[nodiscard]] std::vector<LayerId> layers_of(const Pack& pack, const std::vector<SpriteId>& sprites);

/// A sprite's canvas, from its pivot.
[[nodiscard]] Rect canvas_of(const Pack& pack, SpriteId sprite, bool mirrored);

/// Bottom to top, as z-indices order them on this frame.
[[nodiscard]] std::vector<LayerId> layers_on(const Pack& pack, SpriteId sprite, std::uint32_t frame);

/// The LUT entries that a layer draws with.
[[nodiscard]] std::span<const Color> lut_row_of(const Pack& pack, LayerId layer);

/// Leaves just this frame in `list`, with the canvas's top left at the origin.
void fill_with_frame(DrawList& list, SpriteId sprite, std::uint32_t frame, LayerId only);

/// The smallest rectangle that holds a list's quads, which must not be rotated.
[[nodiscard]] Rect quad_bounds(const DrawList& list);

/// That part of the world, drawn on transparency.
[[nodiscard]] model::Image drawn_area(const DrawList& list, Rect area);

}  // namespace spritepipe::packs

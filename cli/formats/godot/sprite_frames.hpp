#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/sheet/json_array_export.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {

/// A `.tres` file of Godot 4: a SpriteFrames with an animation for each clip. Each clip must simply run forwards.
/// `image` is the sheet's path from that file.
[[nodiscard]] std::string godot_sprite_frames(const model::Sprite& sprite, const std::vector<SheetFrame>& frames,
                                              std::string_view image);

/// A `.tscn` file: an AnimatedSprite2D that plays the first clip, with the sprite's pivot at its origin.
[[nodiscard]] std::string godot_scene(const model::Sprite& sprite, Point pivot, std::string_view name,
                                      std::string_view sprite_frames);

}  // namespace spritepipe::formats

#include "formats/godot/sprite_frames.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <map>

namespace spritepipe::formats {
namespace {

std::string godot_string(std::string_view text) {
  std::string written = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') written += '\\';
    written += letter;
  }
  return written + '"';
}

// The margin gives a trimmed frame its whole canvas again, so that all frames have one pivot.
std::string atlas_texture_keys(const SheetFrame& frame, Size canvas) {
  const auto [x, y, width, height] = frame.area;
  return fmt::format("atlas = ExtResource(\"sheet\")\nregion = Rect2({}, {}, {}, {})\nmargin = Rect2({}, {}, {}, {})\n",
                     x, y, width, height, frame.on_canvas.x, frame.on_canvas.y, canvas.width - width,
                     canvas.height - height);
}

// Godot counts a frame's duration in beats of its animation's speed. With the shortest frame as the beat, an even clip
// reads as its frames a second.
std::string animation_of(const model::Sprite& sprite, const model::Clip& clip,
                         const std::vector<std::size_t>& textures) {
  const auto seconds = [&](int frame) { return std::chrono::duration<double>(sprite.durations[frame]).count(); };
  double beat = seconds(clip.from);
  for (int frame = clip.from; frame <= clip.to; ++frame) beat = std::min(beat, seconds(frame));
  std::vector<std::string> frames;
  for (int frame = clip.from; frame <= clip.to; ++frame) {
    frames.push_back(fmt::format(R"({{"duration": {:.9g}, "texture": SubResource("frame_{}")}})", seconds(frame) / beat,
                                 textures[frame]));
  }
  return fmt::format("{{\n\"frames\": [\n{}\n],\n\"loop\": {},\n\"name\": &{},\n\"speed\": {:.9g}\n}}",
                     fmt::join(frames, ",\n"), clip.repeat == 0, godot_string(clip.name), 1 / beat);
}

}  // namespace

std::string godot_sprite_frames(const model::Sprite& sprite, const std::vector<SheetFrame>& frames,
                                std::string_view image) {
  std::string text = "[gd_resource type=\"SpriteFrames\" format=3]\n\n";
  text += fmt::format("[ext_resource type=\"Texture2D\" path={} id=\"sheet\"]\n\n", godot_string(image));

  std::map<std::string, std::size_t> known;
  std::vector<std::size_t> textures;
  for (const SheetFrame& frame : frames) {
    const auto [found, is_new] = known.try_emplace(atlas_texture_keys(frame, sprite.canvas), known.size());
    const auto& [keys, number] = *found;
    textures.push_back(number);
    if (is_new) text += fmt::format("[sub_resource type=\"AtlasTexture\" id=\"frame_{}\"]\n{}\n", number, keys);
  }

  std::vector<std::string> animations;
  for (const model::Clip& clip : sprite.clips) animations.push_back(animation_of(sprite, clip, textures));
  return text + fmt::format("[resource]\nanimations = [{}]\n", fmt::join(animations, ", "));
}

std::string godot_scene(const model::Sprite& sprite, Point pivot, std::string_view name,
                        std::string_view sprite_frames) {
  std::string node_name(name);
  const auto is_forbidden = [](char letter) {
    return std::string_view(".:@/\"%").find(letter) != std::string_view::npos;
  };
  std::replace_if(node_name.begin(), node_name.end(), is_forbidden, '_');
  constexpr int nearest_filter = 1;
  return fmt::format(R"([gd_scene format=3]

[ext_resource type="SpriteFrames" path={0} id="frames"]

[node name={1} type="AnimatedSprite2D"]
texture_filter = {2}
sprite_frames = ExtResource("frames")
animation = &{3}
autoplay = {3}
centered = false
offset = Vector2({4}, {5})
)",
                     godot_string(sprite_frames), godot_string(node_name), nearest_filter,
                     godot_string(sprite.clips.front().name), -pivot.x, -pivot.y);
}

}  // namespace spritepipe::formats

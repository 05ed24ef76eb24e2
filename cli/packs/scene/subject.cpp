#include "packs/scene/subject.hpp"

#include "core/tables.hpp"

namespace spritepipe::packs::scene {

void Subject::cover(const Pack& pack, SpriteId sprite, bool mirrored) {
  const auto& stored = detail::at<record::Sprite>(pack, sprite.index);
  Rect canvas{-stored.pivot.x, -stored.pivot.y, stored.canvas.width, stored.canvas.height};
  if (mirrored) canvas.x = static_cast<std::int32_t>(stored.half_pivot) - canvas.x - canvas.width;
  bounds = bounds.width == 0 ? canvas : model::enclosing(bounds, canvas);
}

void Subject::add_clip(const Pack& pack, ClipId clip, std::string_view name, std::uint32_t first_frame) {
  const ClipInfo info = pack.clip(clip);
  clips.push_back({std::string(name), static_cast<int>(first_frame),
                   static_cast<int>(first_frame + info.to - info.from), info.direction, static_cast<int>(info.repeat)});
  clip_ids.push_back(clip);
}

}  // namespace spritepipe::packs::scene

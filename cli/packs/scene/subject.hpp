#pragma once

#include <memory>
#include <string>
#include <vector>

#include "packs/scene.hpp"

namespace spritepipe::packs::scene {

/// What a scene shows, as one row of frames with clips over it.
class Subject {
 public:
  virtual ~Subject() = default;

  Rect bounds{};  ///< Of the canvas, from the pivot.
  std::vector<Microseconds> durations;
  std::vector<model::Clip> clips;
  std::vector<ClipId> clip_ids;  ///< What the runtime plays for each of `clips`.

  virtual void add_frame(DrawList& list, std::uint32_t frame, const Placement& placement) const = 0;
  /// `frame` is what the clip shows at `time`, which is all that matters unless there are several clocks.
  virtual void add_step(DrawList& list, const std::string& /*clip*/, Microseconds /*time*/, std::uint32_t frame,
                        const Placement& placement) const {
    add_frame(list, frame, placement);
  }

 protected:
  /// Makes the canvas large enough for this sprite's.
  void cover(const Pack& pack, SpriteId sprite, bool mirrored);
  void add_clip(const Pack& pack, ClipId clip, std::string_view name, std::uint32_t first_frame);
};

/// `swaps` is the palette of the colour flags, or nothing. Both throw UsageError and Failure.
[[nodiscard]] std::unique_ptr<Subject> stacked_sprites(const Pack& pack, const std::string& file,
                                                       const model::SceneRequest& request, PaletteId swaps);
[[nodiscard]] std::unique_ptr<Subject> dressed_character(const Pack& pack, const std::string& file,
                                                         const model::SceneRequest& request, PaletteId swaps);

}  // namespace spritepipe::packs::scene

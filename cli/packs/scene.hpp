#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "model/requests.hpp"
#include "packs/figure.hpp"

namespace spritepipe::packs {

/// The character or the stack of sprites that a request describes, without its swaps and palettes. `file` is the pack's
/// name in messages. Throws UsageError and Failure.
[[nodiscard]] Figure figure_of(const Pack& pack, const std::string& file, const model::SceneRequest& request,
                               Palettes* palettes = nullptr);

/// The pictures that a request asks for, in order: one figure at several times, on one canvas.
///
/// With no clip, there is a picture for each frame. A stack has as many frames as its longest sprite, and a character
/// has those of all its animations, one after another. With a clip, there is a picture for each of its steps.
class Scene {
 public:
  /// `file` is the pack's name in messages. Throws UsageError and Failure.
  Scene(const Pack& pack, const std::string& file, const model::SceneRequest& request);

  [[nodiscard]] Size canvas() const { return {bounds_.width, bounds_.height}; }
  [[nodiscard]] Point pivot() const { return {-bounds_.x, -bounds_.y}; }
  /// One for each picture.
  [[nodiscard]] const std::vector<Microseconds>& durations() const { return durations_; }
  /// The sprites' tags, or the character's animations. They count pictures of a scene with no frame or clip.
  /// With all facings, each animation has one for each, named as in "walk_left".
  [[nodiscard]] const std::vector<model::Clip>& clips() const { return clips_; }

  /// The pictures that one of those clips shows as it plays: to its end, or for one cycle.
  [[nodiscard]] std::vector<int> pictures_played_by(std::size_t clip) const;

  // Each of these is valid until the next call of any of them.

  [[nodiscard]] const Figure& figure(std::size_t picture);
  /// With the canvas's top left at the origin.
  [[nodiscard]] const DrawList& draw_list(std::size_t picture);

  /// Drawn by the CPU renderer.
  [[nodiscard]] model::Image image(std::size_t picture, int scale = 1);

 private:
  // What one picture shows.
  struct Shot {
    std::string clip{};
    Microseconds time{0};
    std::optional<Facing> facing{};
    std::optional<std::uint32_t> frame{};  // For a stack, whose frames may outlast its first sprite's timeline.
  };

  void set_up_stack(const std::string& file, const model::SceneRequest& request);
  void set_up_character(const std::string& file, const model::SceneRequest& request);
  void add_animation(const std::string& animation, std::optional<Facing> facing);
  void add_clip(const NamedClip& clip, std::size_t first_picture);
  void keep_frame(const std::string& file, std::int64_t frame);
  void follow_clip(const std::string& file, const model::SceneRequest& request);

  Palettes palettes_;
  DrawList list_;
  Figure figure_;
  std::vector<PaletteId> sprite_palettes_;
  Rect bounds_{};                                             // Of the canvas, from the pivot.
  std::vector<std::optional<Facing>> facings_{std::nullopt};  // Nothing for the one that the figure has.
  std::vector<model::Clip> clips_;
  std::vector<ClipId> clip_ids_;
  std::vector<Shot> shots_;
  std::vector<Microseconds> durations_;
};

}  // namespace spritepipe::packs

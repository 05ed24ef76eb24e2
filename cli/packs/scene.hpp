#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "model/requests.hpp"
#include "model/sprite.hpp"
#include "spritepipe/draw_list.hpp"

namespace spritepipe::packs {

/// The character that `--body`, `--wear`, `--dye` and `--facing` describe. Throws UsageError and Failure.
[[nodiscard]] Character character_of(const Pack& pack, const std::string& file, const model::SceneRequest& request);

namespace scene {
class Subject;
}

/// The pictures that a request asks for, in order: stacked sprites or a dressed character, on one canvas.
class Scene {
 public:
  /// `file` is the pack's name in messages. Throws UsageError and Failure.
  Scene(const Pack& pack, const std::string& file, const model::SceneRequest& request);
  ~Scene();

  [[nodiscard]] Size canvas() const;
  [[nodiscard]] Point pivot() const;
  /// One for each picture.
  [[nodiscard]] const std::vector<Microseconds>& durations() const { return durations_; }
  /// The first sprite's tags, or the character's animations. They count pictures of a scene with no frame or clip.
  [[nodiscard]] const std::vector<model::Clip>& clips() const;

  /// A picture's quads, with the canvas's top left at the origin. Valid until the next call.
  [[nodiscard]] const DrawList& draw_list(std::size_t picture);
  /// The same, drawn by the CPU renderer.
  [[nodiscard]] model::Image image(std::size_t picture);

 private:
  struct Moment {
    std::uint32_t frame = 0;
    Microseconds time{0};  // In the clip, if there is one.
  };

  void choose_frames(const std::string& file, const model::SceneRequest& request);
  void choose_steps(const std::string& file, const model::SceneRequest& request);

  Palettes palettes_;
  DrawList list_;
  std::unique_ptr<scene::Subject> subject_;
  std::string clip_;
  std::vector<Moment> moments_;
  std::vector<Microseconds> durations_;
};

}  // namespace spritepipe::packs

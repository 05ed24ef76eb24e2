#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "commands/color_flags.hpp"
#include "commands/flags.hpp"
#include "model/sprite.hpp"
#include "spritepipe/draw_list.hpp"

namespace spritepipe::commands {

/// What to show of a pack, as it was typed.
struct SceneFlags {
  std::vector<std::string> sprites;
  std::vector<std::string> layers;
  std::vector<std::string> palettes;
  std::string body;
  std::vector<std::string> wear;  ///< PART or SET, with =PALETTE or without.
  std::vector<std::string> dyes;  ///< RAMP=VARIANT
  std::string facing;
  ColorFlags colors;

  std::optional<std::int64_t> frame;
  std::string clip;
  std::optional<std::int64_t> at;

  [[nodiscard]] bool wants_character() const {
    return !body.empty() || !wear.empty() || !dyes.empty() || !facing.empty();
  }
};

/// Who is shown, and in which colours.
void add_subject_flags(Flags& flags, SceneFlags& typed);
/// The same, and `--frame`, `--clip` and `--at`.
void add_scene_flags(Flags& flags, SceneFlags& typed);

/// The character that `--body`, `--wear`, `--dye` and `--facing` describe. Throws UsageError and model::Failure.
[[nodiscard]] Character character_of(const Pack& pack, const std::string& file, const SceneFlags& typed);

namespace scene {
class Subject;
}

/// The pictures that some flags ask for, in order: stacked sprites or a dressed character, on one canvas.
class Scene {
 public:
  /// `file` is the pack's name in messages. Throws UsageError and model::Failure.
  Scene(const Pack& pack, const std::string& file, const SceneFlags& typed, model::Diagnostics& diagnostics);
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

  void choose_frames(const std::string& file, const SceneFlags& typed);
  void choose_steps(const std::string& file, const SceneFlags& typed);

  Palettes palettes_;
  DrawList list_;
  std::unique_ptr<scene::Subject> subject_;
  std::string clip_;
  std::vector<Moment> moments_;
  std::vector<Microseconds> durations_;
};

}  // namespace spritepipe::commands

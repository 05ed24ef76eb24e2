#pragma once

#include "terminal/color_flags.hpp"

namespace spritepipe::terminal {

/// A body and what it wears.
void add_outfit_flags(Flags& flags, model::SceneRequest& scene);

/// Who is shown, and in which colours. `colors` name files, from which the caller makes `scene.swaps`.
void add_subject_flags(Flags& flags, model::SceneRequest& scene, model::ColorRequest& colors);

/// The same, and `--frame`, `--clip` and `--at`.
void add_scene_flags(Flags& flags, model::SceneRequest& scene, model::ColorRequest& colors);

}  // namespace spritepipe::terminal

#pragma once

#include "bake/templates/workbench.hpp"

namespace spritepipe::bake::templates {

/// One clip of an action, as the template gives it.
struct MoveSource {
  Field clip;
  Layers settings;              ///< Its own, over those of its action.
  std::size_t whole_phase = 1;  ///< The phase that fills the clip when nothing gives its phases.
  bool follows_stick = false;   ///< Its root travels over the ground, whichever way it was drawn.
};

/// The keys that a clip may have, or its action for all of its clips.
[[nodiscard]] std::vector<std::string> move_keys();

/// `entry` is a clip's name, or an object with one under "clip".
[[nodiscard]] MoveSource move_source(const Field& entry, const Layers& action);

[[nodiscard]] baked::Move bake_move(const Workbench& bench, const MoveSource& source);

/// A list of three, or one number for the wind-up and the recovery.
[[nodiscard]] std::array<baked::Factor, 3> rates_in(const Field& field);

}  // namespace spritepipe::bake::templates

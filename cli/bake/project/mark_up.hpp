#pragma once

#include "model/project.hpp"
#include "model/sprite.hpp"

namespace spritepipe::bake {

/// Gives a sprite, before it is indexed, the clips, durations and events of its project, the points that its cels
/// name (`point:NAME`) and the events that its slices name (`event:NAME`). Throws Failure.
void mark_up(model::Sprite& sprite, const model::Markup& markup);

}  // namespace spritepipe::bake

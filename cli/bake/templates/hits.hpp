#pragma once

#include "bake/templates/workbench.hpp"

namespace spritepipe::bake::templates {

/// `move` has its phases and root motion already.
[[nodiscard]] baked::Hit bake_hit(const Workbench& bench, const Layers& source, const Clip& clip,
                                  const baked::Move& move);

[[nodiscard]] baked::Range bake_cues(const Workbench& bench, const Layers& source);

/// How far a move has carried its fighter forwards by some time.
[[nodiscard]] Fixed root_advance(const Workbench& bench, const baked::Move& move, baked::Time time);

}  // namespace spritepipe::bake::templates

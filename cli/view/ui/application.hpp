#pragma once

#include "studio/studio.hpp"
#include "view/ui/painter.hpp"

namespace spritepipe::view {

/// Opens the window and returns when the user has closed it. Throws Failure.
void run_application(studio::Studio& studio, const PaintOptions& options, bool playing);

}  // namespace spritepipe::view

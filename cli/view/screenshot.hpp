#pragma once

#include "model/image.hpp"
#include "view/paint_options.hpp"

namespace spritepipe::view {

/// A list as OpenGL draws it, on transparency and with straight alpha. Throws Failure.
[[nodiscard]] model::Image screenshot(const DrawList& list, Size size, const PaintOptions& options);

}  // namespace spritepipe::view

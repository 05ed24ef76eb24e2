#pragma once

#include <functional>

#include "formats/png/png_file.hpp"
#include "model/image.hpp"

namespace spritepipe::formats {

[[nodiscard]] bool is_animated(const PngFile& png);

/// Calls `show` with the whole canvas as each frame leaves it. A default picture that is no part of the animation is
/// passed over, and a frame with no delay has the default duration. Throws Failure.
void play_png(const PngFile& png, const std::function<void(const model::Image&, Microseconds)>& show);

}  // namespace spritepipe::formats

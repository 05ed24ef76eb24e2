#pragma once

#include <functional>
#include <string>

#include "base/bytes.hpp"
#include "model/image.hpp"

namespace spritepipe::formats {

[[nodiscard]] inline bool is_gif(ByteView content) { return text_in(content).starts_with("GIF8"); }

/// Browsers open a file that ends right after a frame, without the byte that marks the end.
enum class GifEnd { proper, without_trailer };

/// Calls `show` with the whole canvas as each frame leaves it, for as long as that returns true. The canvas starts
/// transparent, as in browsers, and a frame with no delay has the default duration. Throws Failure.
GifEnd play_gif(ByteView content, const std::string& file,
                const std::function<bool(const model::Image&, Microseconds)>& show);

}  // namespace spritepipe::formats

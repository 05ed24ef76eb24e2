#pragma once

#include <vector>

#include "base/bytes.hpp"
#include "model/image.hpp"

namespace spritepipe::formats {

// All of these need at least one pixel, and may be called from many threads.

/// Exact, the colour under alpha 0 included. Indexed when there are at most 256 colours.
[[nodiscard]] Bytes encode_png(const model::Image& image);

/// One byte a pixel, as 8-bit grey.
[[nodiscard]] Bytes encode_grey_png(ByteView values, Size size);

/// A looping animation of frames of one size. A frame of up to 255 colours is exact, and one with more is reduced.
/// Alpha below 128 is clear and the rest opaque. Each frame ends within 5 ms of its true time, though none lasts less
/// than 20 ms, which browsers would stretch to 100. Throws Failure for a side over 65535.
[[nodiscard]] Bytes encode_gif(const std::vector<model::Image>& frames, const std::vector<Microseconds>& durations);

/// In the format that the extension of `file` names: .png, .gif, .bmp or .tga. Throws Failure for any other.
[[nodiscard]] Bytes encode_image(const model::Image& image, const std::string& file);

}  // namespace spritepipe::formats

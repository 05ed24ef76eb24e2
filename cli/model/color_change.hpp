// What `palette` does to a file and the viewer to a ramp.
#pragma once

#include <functional>
#include <vector>

#include "model/perceptual.hpp"

namespace spritepipe::model {

/// Gives as many colours as it takes.
using ColorChange = std::function<std::vector<Color>(const std::vector<Color>&)>;

[[nodiscard]] ColorChange overlay_of(Color color);
[[nodiscard]] ColorChange shift_by(Shift shift);
[[nodiscard]] ColorChange gradient_through(std::vector<Color> stops);
[[nodiscard]] ColorChange snap_to(const std::vector<Color>& palette);

/// The change sees only the chosen colours, so a gradient spans just those.
void change_chosen(std::vector<Color>& colors, const std::vector<bool>& is_chosen, const ColorChange& change);

}  // namespace spritepipe::model

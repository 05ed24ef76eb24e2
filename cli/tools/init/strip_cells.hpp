#pragma once

#include <vector>

#include "model/image.hpp"

namespace spritepipe::tools::init {

/// The cells that a picture could be cut into, judging by the gaps between its drawings; the narrowest first.
[[nodiscard]] std::vector<Size> possible_cells(const model::Image& picture);

/// For the pictures of one character, given their sizes and possible cells: the cell of each, or its own size if it is
/// one frame. A cell that suits more of them wins.
[[nodiscard]] std::vector<Size> agreed_cells(const std::vector<Size>& sizes,
                                             const std::vector<std::vector<Size>>& possible);

}  // namespace spritepipe::tools::init

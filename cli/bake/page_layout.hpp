#pragma once

#include <vector>

#include "spritepipe/types.hpp"

namespace spritepipe::bake {

struct PageLayout {
  struct Spot {
    int page = 0;
    Point position{};
  };

  Size size{};  ///< Of every page. The width is a multiple of 4.
  int page_count = 0;
  std::vector<Spot> spots{};  ///< One for each block.
};

/// Packs blocks into as few pages as it can, each no larger than the content needs. No side of a block may pass
/// `page_size`, which is a multiple of 4.
[[nodiscard]] PageLayout lay_out_pages(const std::vector<Size>& blocks, int page_size);

}  // namespace spritepipe::bake

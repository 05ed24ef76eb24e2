#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/sprite.hpp"

namespace spritepipe::model {

struct Grid {
  Size cell{};
  int margin = 0;
  int spacing = 0;

  friend bool operator==(const Grid&, const Grid&) = default;
};

/// Patterns with `*` and `?`. With no `include`, everything is included.
struct NameFilter {
  std::vector<std::string> include{};
  std::vector<std::string> exclude{};

  friend bool operator==(const NameFilter&, const NameFilter&) = default;
};

struct ImportOptions {
  std::optional<Grid> grid{};
  Pivot pivot{};
  NameFilter layers{};
  NameFilter tags{};
  bool sequences = false;              ///< Reads numbered images (run_0.png, run_1.png) as the frames of one sprite.
  std::vector<Color> index_palette{};  ///< Reads the art as index maps into these colours.

  friend bool operator==(const ImportOptions&, const ImportOptions&) = default;
};

}  // namespace spritepipe::model

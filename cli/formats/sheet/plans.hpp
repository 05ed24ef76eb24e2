#pragma once

#include <string>
#include <vector>

#include "formats/sheet/document.hpp"
#include "formats/sheet/runs.hpp"

namespace spritepipe::formats::sheet {

/// The part of an export that is one sprite.
struct Plan {
  std::string title{};
  std::vector<Run> runs{};
  std::vector<std::size_t> tags{};  ///< Among the document's.
  std::vector<model::Slice> slices{};
};

/// Decides what the entries stand for. They are one sprite's frames in file order unless the names, sizes or tags show
/// otherwise; where they show it but not how, they are too, with a warning.
[[nodiscard]] std::vector<Plan> plans_of(const Document& document, Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet

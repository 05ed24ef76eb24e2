#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/sheet/labels.hpp"
#include "formats/sheet/sheet_data.hpp"

namespace spritepipe::formats::sheet {

/// Neighbouring entries that are frames of one sprite, tag and layer.
struct Run {
  std::size_t first = 0;
  int count = 0;
  std::vector<int> numbers{};  ///< Rising, one an entry; empty when the names have none to trust.
  std::string stem{};
  bool native_extension = false;
  Label label{};
  std::optional<std::size_t> layer{};  ///< Among the export's layers.
  std::optional<std::size_t> tag{};    ///< Among the export's tags.

  [[nodiscard]] bool names_a_tag() const { return label.tag.has_value(); }
};

/// Cuts the entries into runs by their names.
[[nodiscard]] std::vector<Run> runs_of(const SheetData& data, const LabelReader& labels, Diagnostics& diagnostics);

/// Finds the listed layer and tag of each run. Where a name is listed twice, only their order tells them apart.
void match_with_lists(std::vector<Run>& runs, const LabelReader& labels);

}  // namespace spritepipe::formats::sheet

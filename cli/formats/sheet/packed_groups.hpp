#pragma once

#include <string>
#include <vector>

#include "formats/sheet/sheet_data.hpp"

namespace spritepipe::formats::sheet {

/// The entries of a packer's atlas that are the frames of one sprite, in playing order.
struct PackedGroup {
  std::string title{};
  std::vector<std::size_t> entries{};
  bool is_listed = false;  ///< Under `animations`.
};

/// One group for each listed animation that names any entry. Warns of names that no entry has.
[[nodiscard]] std::vector<PackedGroup> listed_groups(const SheetData& data, Diagnostics& diagnostics);

/// The listed animations, and then all other entries by their names, in the order in which each group first appears.
[[nodiscard]] std::vector<PackedGroup> packed_groups(const SheetData& data, Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet

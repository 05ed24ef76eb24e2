#pragma once

#include <string>
#include <vector>

#include "formats/sheet/runs.hpp"
#include "formats/sheet/sheet_data.hpp"

namespace spritepipe::formats::sheet {

/// The part of an export that is one sprite.
struct SpriteRuns {
  std::string title{};
  std::vector<Run> runs{};
  std::vector<std::size_t> tags{};  ///< Among the export's.
  std::vector<model::Slice> slices{};
};

/// Decides what the entries stand for. They are one sprite's frames in file order unless the names, sizes or tags show
/// otherwise; where they show it but not how, they are too, with a warning.
[[nodiscard]] std::vector<SpriteRuns> split_into_sprites(const SheetData& data, Diagnostics& diagnostics);

// An export of several sprites lists their tags and slices end to end, with no owner. owners.cpp has these three.

/// One sprite's tags are sorted by start, longer first, so a break in that order is the start of another's.
[[nodiscard]] bool tags_start_anew(const model::Clip& previous, const model::Clip& tag);

/// The position of the first tag of each stretch that is in order.
[[nodiscard]] std::vector<std::size_t> tag_groups(const std::vector<model::Clip>& tags);

/// Gives each sprite its tags and slices, and warns where that is a guess or cannot be done.
void share_out_lists(const SheetData& data, std::vector<SpriteRuns>& sprites, Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet

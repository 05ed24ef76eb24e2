#pragma once

#include <vector>

#include "formats/sheet/plans.hpp"

/// An export of several sprites lists their tags and slices end to end, with no owner.
namespace spritepipe::formats::sheet {

/// One sprite's tags are sorted by start, longer first, so a break in that order is the start of another's.
[[nodiscard]] bool tags_start_anew(const model::Clip& previous, const model::Clip& tag);

/// The position of the first tag of each stretch that is in order.
[[nodiscard]] std::vector<std::size_t> tag_groups(const std::vector<model::Clip>& tags);

/// Gives each plan its tags and slices, and warns where that is a guess or cannot be done.
void share_out_lists(const Document& document, std::vector<Plan>& plans, Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet

#pragma once

#include "tools/diff/changes.hpp"

namespace spritepipe::tools::diff {

/// Whole lines, for people. Long lists are cut short.
[[nodiscard]] std::string changes_text(const std::vector<Change>& changes);

/// As schemas/diff.schema.json describes it.
[[nodiscard]] std::string changes_json(const std::vector<Change>& changes);

/// Before, after and the difference, for some frames of each sprite and for each palette.
[[nodiscard]] model::Image changes_picture(const Both<Pack>& packs, const std::vector<Change>& changes);

}  // namespace spritepipe::tools::diff

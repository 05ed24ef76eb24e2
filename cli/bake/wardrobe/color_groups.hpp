#pragma once

#include <string>
#include <vector>

#include "bake/wardrobe/items.hpp"

namespace spritepipe::bake {

/// Adds a ramp for each colour group, with a variant for each colour, and tells its items of it. An add-on's group
/// joins the `shipped` pack's of the same name. Throws Failure.
void add_color_groups(PackBuilder& builder, const std::vector<model::ColorGroup>& groups, const ProjectArt& art,
                      const Pack* shipped, std::vector<Item>& items);

/// The colour that best stands for a cut in one of its colours.
[[nodiscard]] Color swatch_of(const ProjectArt& art, const Cut& cut, const std::string& color);

}  // namespace spritepipe::bake

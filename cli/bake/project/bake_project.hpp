#pragma once

#include <string>
#include <vector>

#include "bake/bake.hpp"
#include "bake/wardrobe/items.hpp"
#include "model/project.hpp"

namespace spritepipe::bake {

/// The shipped pack that an add-on is for.
struct BasePack {
  Pack pack;
  std::string file;
};

struct Wardrobe {
  Rig rig{};
  std::vector<BoundPart> parts{};
};

struct BakedProject {
  std::vector<Wardrobe> wardrobes{};
  std::vector<std::string> files{};  ///< Of each sprite.
  /// Parts that do not fit their body, and are hidden there. A build fails on them; a report lists them.
  Diagnostics mismatches{};
};

/// Adds bodies, parts, sets, ramps and palettes to the builder that holds the sprites of `art`, with the item sheets
/// whole. Throws Failure.
[[nodiscard]] BakedProject bake_project(PackBuilder& builder, const model::Project& project, const ProjectArt& art,
                                        const BasePack* base, Diagnostics& diagnostics);

}  // namespace spritepipe::bake

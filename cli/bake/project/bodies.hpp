#pragma once

#include <vector>

#include "bake/project/animations.hpp"
#include "bake/project/rig.hpp"

namespace spritepipe::bake {

/// Bodies that share a rig. The first is the one that the others are like.
struct BodyGroup {
  Rig rig{};
  std::vector<BodyArt> bodies{};  ///< None in an add-on.
  std::optional<model::Patterns> wardrobe{};
};

/// Throws Failure, as do the others here.
[[nodiscard]] std::vector<BodyGroup> find_groups(const model::Project& project, const IndexedSprites& sprites);

/// The groups of `base` that an add-on is for: those of the bodies that it names, or all.
[[nodiscard]] std::vector<BodyGroup> shipped_groups(const model::Project& project, const std::vector<Rig>& base);

/// Adds the group's bodies, with no default parts yet, and sets `rig.first_body`.
void add_bodies(PackBuilder& builder, BodyGroup& group, const IndexedSprites& sprites);

}  // namespace spritepipe::bake

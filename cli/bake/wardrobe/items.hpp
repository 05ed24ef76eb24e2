#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bake/project/bind_part.hpp"
#include "bake/project/bodies.hpp"
#include "bake/wardrobe/item_sheets.hpp"

namespace spritepipe::bake {

/// The project's sprites by id. The item sheets come last, each as its `plain` sprite.
struct ProjectArt {
  IndexedSprites sprites{};
  std::vector<ItemSheet> sheets{};

  [[nodiscard]] std::size_t first_sheet() const { return sprites.size() - sheets.size(); }
  /// Null for a plain sprite.
  [[nodiscard]] const ItemSheet* sheet_of(std::uint32_t sprite) const {
    return sprite < first_sheet() ? nullptr : &sheets[sprite - first_sheet()];
  }
};

/// An item as some bodies of one rig wear it.
struct Cut {
  const Rig* rig = nullptr;
  std::vector<std::string> bodies{};  ///< Empty for all of the rig's.
  BoundPart part{};                   ///< In no chosen colour.
  std::vector<std::string> colors{};

  [[nodiscard]] bool is_for(const std::string& body) const;
};

/// Every part of a project is an item, if only with one cut and no colours.
struct Item {
  std::string name{};
  std::vector<Cut> cuts{};
  std::uint32_t ramp = record::none;
  std::string ramp_color{};
  bool tied = false;
};

/// The layer of a cut's part in a colour, or in none for an empty name. Nothing where that piece is hidden in it.
[[nodiscard]] std::optional<std::uint32_t> layer_in_color(const ProjectArt& art, const BoundLayer& layer,
                                                          const std::string& color, model::MissingColor missing);

/// The colours in which all of a part's sheets can be shown. Reports those that only some have.
[[nodiscard]] std::vector<std::string> colors_of_part(const PartArt& part, const ProjectArt& art,
                                                      const model::PartRules& rules, Diagnostics& diagnostics);

/// The items that the wardrobe's paths give, with a cut for each set of bodies that wear the same sheets. Parts that do
/// not fit their body go to `mismatches`, and other faults to `diagnostics`.
[[nodiscard]] std::vector<Item> items_of_sheets(const ProjectArt& art, const std::vector<BodyGroup>& groups,
                                                const model::PartRules& rules, Diagnostics& mismatches,
                                                Diagnostics& diagnostics);

}  // namespace spritepipe::bake

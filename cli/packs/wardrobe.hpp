#pragma once

#include <string>
#include <utility>
#include <vector>

#include "spritepipe/wardrobe.hpp"

namespace spritepipe::packs {

// The runtime's lists as vectors.

/// With no slot, those of all slots.
[[nodiscard]] std::vector<PartId> items_for(const Pack& pack, BodyId body, SlotId slot = {});
[[nodiscard]] std::vector<PartId> colors_for(const Pack& pack, BodyId body, PartId item);
[[nodiscard]] std::vector<std::string> color_names(const Pack& pack, BodyId body, PartId item);

[[nodiscard]] std::vector<NamedOutfit> outfits_in(const Pack& pack);
[[nodiscard]] std::vector<std::string> outfit_names(const Pack& pack);

/// "hair/long=teal", or the item's name alone for a part in no chosen colour.
[[nodiscard]] std::string name_with_color(const Pack& pack, PartId part);

/// The LUT entries of all its layers.
[[nodiscard]] std::vector<Color> colors_in_part(const Pack& pack, PartId part);

/// An item's rules, by the names of slots and other items.
struct ItemRules {
  std::vector<std::string> hides{};
  std::vector<std::vector<std::string>> needs{};  ///< One item of each list.
  std::vector<std::string> excludes{};
  std::vector<std::pair<std::string, std::string>> replaces{};
};

[[nodiscard]] ItemRules rules_of(const Pack& pack, PartId item);

/// Whether a ramp is that of a colour group, and so reaches the group's items and no others.
[[nodiscard]] bool is_of_a_color_group(const Pack& pack, RampId ramp);

/// One thing that a player can pick, across all bodies.
struct ListedItem {
  PartId part{};
  std::vector<std::string> bodies{};
  std::vector<std::string> colors{};  ///< That it has on any of them.
};

/// In the pack's order.
[[nodiscard]] std::vector<ListedItem> listed_items(const Pack& pack);

}  // namespace spritepipe::packs

#pragma once

#include <string>
#include <vector>

#include "spritepipe/wardrobe.hpp"

namespace spritepipe::packs {

// The runtime's lists as vectors.

/// With no slot, those of all slots.
[[nodiscard]] std::vector<PartId> items_for(const Pack& pack, BodyId body, SlotId slot = {});
[[nodiscard]] std::vector<PartId> colors_for(const Pack& pack, BodyId body, PartId item);
[[nodiscard]] std::vector<std::string> color_names(const Pack& pack, BodyId body, PartId item);

/// "hair/long=teal", or the item's name alone for a part in no chosen colour.
[[nodiscard]] std::string name_with_color(const Pack& pack, PartId part);

/// One thing that a player can pick, across all bodies.
struct ListedItem {
  PartId part{};
  std::vector<std::string> bodies{};
  std::vector<std::string> colors{};  ///< That it has on any of them.
};

/// In the pack's order.
[[nodiscard]] std::vector<ListedItem> listed_items(const Pack& pack);

}  // namespace spritepipe::packs

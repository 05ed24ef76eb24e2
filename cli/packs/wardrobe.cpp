#include "packs/wardrobe.hpp"

#include <cstdint>
#include <map>

#include "base/lists.hpp"

namespace spritepipe::packs {

std::vector<PartId> items_for(const Pack& pack, BodyId body, SlotId slot) {
  std::vector<PartId> items(list_items(pack, body, slot, {}));
  list_items(pack, body, slot, items);
  return items;
}

std::vector<PartId> colors_for(const Pack& pack, BodyId body, PartId item) {
  std::vector<PartId> colors(list_colors(pack, body, item, {}));
  list_colors(pack, body, item, colors);
  return colors;
}

std::vector<std::string> color_names(const Pack& pack, BodyId body, PartId item) {
  return mapped(colors_for(pack, body, item), [&](PartId part) { return std::string(item_info(pack, part).color); });
}

std::string name_with_color(const Pack& pack, PartId part) {
  const std::string_view color = item_info(pack, part).color;
  return std::string(pack.name(part)) + (color.empty() ? "" : "=") + std::string(color);
}

std::vector<ListedItem> listed_items(const Pack& pack) {
  std::map<std::uint32_t, ListedItem> by_first_part;
  for (BodyId body{0}; body.index < pack.count(Kind::body); ++body.index) {
    for (const PartId cut : items_for(pack, body)) {
      const PartId first = pack.find<PartId>(pack.name(cut));
      ListedItem& item = by_first_part.try_emplace(first.index, ListedItem{first}).first->second;
      item.bodies.emplace_back(pack.name(body));
      for (std::string& color : color_names(pack, body, cut)) {
        if (!contains(item.colors, color)) item.colors.push_back(std::move(color));
      }
    }
  }
  return mapped(by_first_part, [](const auto& entry) { return entry.second; });
}

}  // namespace spritepipe::packs

#include "packs/wardrobe.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>

#include "base/lists.hpp"
#include "core/items.hpp"
#include "packs/record_lists.hpp"
#include "packs/stored_sprite.hpp"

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

std::vector<NamedOutfit> outfits_in(const Pack& pack) {
  std::vector<NamedOutfit> outfits(list_outfits(pack, {}));
  list_outfits(pack, outfits);
  return outfits;
}

std::vector<std::string> outfit_names(const Pack& pack) {
  return mapped(outfits_in(pack), [](NamedOutfit outfit) { return std::string(outfit.name); });
}

std::string name_with_color(const Pack& pack, PartId part) {
  const std::string_view color = item_info(pack, part).color;
  return std::string(pack.name(part)) + (color.empty() ? "" : "=") + std::string(color);
}

std::vector<Color> colors_in_part(const Pack& pack, PartId part) {
  std::vector<Color> colors;
  for (const auto& layer : records_in<record::PartLayer>(pack, detail::at<record::Part>(pack, part.index).layers))
    append(colors, lut_row_of(pack, {layer.layer}));
  return colors;
}

ItemRules rules_of(const Pack& pack, PartId item) {
  ItemRules rules;
  std::optional<std::uint16_t> last_need;
  for (const auto& rule : records_in<record::ItemRule>(pack, detail::item_of(pack, item).rules)) {
    const std::string_view target = detail::text_at(pack, rule.target);
    if (rule.verb == record::ItemRule::hides) rules.hides.emplace_back(target);
    if (rule.verb == record::ItemRule::excludes) rules.excludes.emplace_back(target);
    if (rule.verb == record::ItemRule::replaces)
      rules.replaces.emplace_back(target, detail::text_at(pack, rule.replacement));
    if (rule.verb != record::ItemRule::needs) continue;
    if (std::exchange(last_need, rule.need) != rule.need) rules.needs.emplace_back();
    rules.needs.back().emplace_back(target);
  }
  return rules;
}

bool is_of_a_color_group(const Pack& pack, RampId ramp) {
  const auto items = records_in<record::Item>(pack, {0, detail::table<record::Item>(pack).size()});
  return ramp && std::ranges::count(items, ramp.index, &record::Item::ramp) > 0;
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

#include "bake/wardrobe/items.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/figures.hpp"
#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

using SheetIds = std::vector<std::uint32_t>;  // As sprites.

// A rule under "parts" comes first, then the path's entry, and then the first folder of the item that names a slot.
std::optional<std::uint32_t> place_of_item(const Rig& rig, const model::Cell& cell, const model::PartRules& rules) {
  std::string slot = cell.slot;
  for (const model::PartRule& rule : rules.matching(cell.item)) {
    if (rule.slot) slot = rule.slot->text;
  }
  if (!slot.empty()) return rig.place_of(slot);
  for (const std::string& step : model::split_at(cell.item, '/')) {
    const auto named =
        std::ranges::find_if(rig.slots, [&](const std::string& name) { return model::is_spelling_of(step, name); });
    if (named != rig.slots.end()) return rig.place_of(*named);
  }
  return std::nullopt;
}

// For each piece, the sheet that is drawn for the fewest bodies among those that this body can wear.
SheetIds sheets_for_body(const ProjectArt& art, const SheetIds& all, const std::string& body, bool takes_shared) {
  std::map<std::string, std::pair<std::size_t, std::uint32_t>> by_piece;
  for (const std::uint32_t id : all) {
    const model::Cell& cell = art.sheet_of(id)->cell;
    if (cell.bodies.empty() ? !takes_shared : !contains(cell.bodies, body)) continue;
    const std::pair candidate(cell.bodies.empty() ? SIZE_MAX : cell.bodies.size(), id);
    const auto entry = by_piece.try_emplace(cell.piece, candidate).first;
    entry->second = std::min(entry->second, candidate);
  }
  return mapped(by_piece, [](const auto& entry) { return entry.second.second; });
}

// The pieces count as one sheet, so that one of them may lack a clip in which the others draw the whole item.
PartArt part_of_sheets(const ProjectArt& art, const Rig& rig, const SheetIds& sheets, std::uint32_t place) {
  PartArt part{art.sheet_of(sheets.front())->cell.item, place};
  for (const std::uint32_t id : sheets) {
    const std::uint32_t piece_place = rig.place_of(art.sheet_of(id)->cell.piece).value_or(place);
    const std::vector<model::Layer>& layers = art.sprites[id]->sprite.layers;
    PartFile& file = part.files.emplace_back(PartFile{.sprite = id, .sheet = part.name, .lends_first_facing = true});
    for (std::uint32_t layer = 0; layer < layers.size(); ++layer)
      file.layers.push_back({layer, rig.place_of(layers[layer].name).value_or(piece_place)});
  }
  return part;
}

void warn_of_unplayed_clips(const ProjectArt& art, const std::vector<BodyGroup>& groups, Diagnostics& diagnostics) {
  std::map<std::string, std::vector<const ItemSheet*>> by_animation;
  for (const ItemSheet& sheet : art.sheets) {
    std::set<std::string> unplayed;
    for (const model::Clip& clip : sheet.plain->sprite.clips) {
      const std::string animation = model::split_facing(clip.name).value_or(model::FacedAnimation{clip.name}).animation;
      const auto has_it = [&](const BodyGroup& group) {
        return group.rig.find_clip(clip.name) != nullptr || group.rig.find_clip(animation) != nullptr;
      };
      if (std::ranges::none_of(groups, has_it)) unplayed.insert(animation);
    }
    for (const std::string& animation : unplayed) by_animation[animation].push_back(&sheet);
  }
  for (const auto& [animation, sheets] : by_animation) {
    const std::string others = sheets.size() > 1 ? " and " + counted(sheets.size() - 1, "other sheet") : "";
    diagnostics.warn(
        {.file = sheets.front()->plain->sprite.file,
         .cause = fmt::format("no body has the animation \"{2}\" of \"{0}\"{1}, so it is never shown",
                              sheets.front()->cell.item, others, animation),
         .hint = R"(if a body spells it otherwise, say so under "names"; or list its files under "ignore")"});
  }
}

}  // namespace

bool Cut::is_for(const std::string& body) const { return contains(bodies.empty() ? rig->bodies : bodies, body); }

std::optional<std::uint32_t> layer_in_color(const ProjectArt& art, const BoundLayer& layer, const std::string& color,
                                            model::MissingColor missing) {
  const ItemSheet* sheet = art.sheet_of(layer.sprite);
  if (sheet == nullptr || color.empty()) return layer.layer.layer;
  if (const std::optional<std::uint32_t> offset = sheet->layer_offset(color)) return layer.layer.layer + *offset;
  const bool has_no_colors = sheet->colors.back().empty() && sheet->colors.size() == 1;
  return has_no_colors || missing != model::MissingColor::hide ? std::optional(layer.layer.layer) : std::nullopt;
}

std::vector<std::string> colors_of_part(const PartArt& part, const ProjectArt& art, const model::PartRules& rules,
                                        Diagnostics& diagnostics) {
  std::set<std::string> colors;
  std::vector<const ItemSheet*> colored;  // A piece that has no colours at all is the same in each.
  for (const PartFile& file : part.files) {
    const ItemSheet* sheet = art.sheet_of(file.sprite);
    if (sheet == nullptr || sheet->colors == std::vector<std::string>{""}) continue;
    colored.push_back(sheet);
    colors.insert(sheet->colors.begin(), sheet->colors.end());
  }
  colors.erase("");

  const model::MissingColor missing = missing_color_rule(rules, part.name);
  for (const ItemSheet* sheet : colored) {
    const auto is_lacking = [&](const std::string& color) { return !contains(sheet->colors, color); };
    if (missing == model::MissingColor::drop) std::erase_if(colors, is_lacking);
    const auto lacking = std::ranges::find_if(colors, is_lacking);
    if (missing != model::MissingColor::error || lacking == colors.end()) continue;
    diagnostics.error(
        {.file = sheet->plain->sprite.file,
         .cause = fmt::format("this piece of \"{}\" lacks {} that another piece has, such as \"{}\"", part.name,
                              counted(static_cast<std::uint64_t>(std::ranges::count_if(colors, is_lacking)), "colour"),
                              *lacking),
         .hint = missing_color_hint(part.name)});
  }
  return {colors.begin(), colors.end()};
}

std::vector<Item> items_of_sheets(const ProjectArt& art, const std::vector<BodyGroup>& groups,
                                  const model::PartRules& rules, Diagnostics& mismatches, Diagnostics& diagnostics) {
  std::map<std::string, SheetIds> by_item;
  for (auto id = static_cast<std::uint32_t>(art.first_sheet()); id < art.sprites.size(); ++id) {
    if (const std::string& item = art.sheet_of(id)->cell.item; !item.empty()) by_item[item].push_back(id);
  }

  std::vector<Item> items;
  std::vector<const ItemSheet*> unworn;
  for (const auto& [name, sheets] : by_item) {
    Item item{name};
    for (const BodyGroup& group : groups) {
      const bool takes_shared = !group.wardrobe || model::selects(*group.wardrobe, name);
      std::map<SheetIds, std::vector<std::string>> wearers;
      for (const std::string& body : group.rig.bodies)
        wearers[sheets_for_body(art, sheets, body, takes_shared)].push_back(body);
      for (auto& [worn, bodies] : wearers) {
        const auto place =
            worn.empty() ? std::nullopt : place_of_item(group.rig, art.sheet_of(worn.front())->cell, rules);
        if (!place) continue;
        BoundPart part =
            bind_part(part_of_sheets(art, group.rig, worn, *place), group.rig, rules, art.sprites, mismatches);
        std::vector<std::string> colors = colors_of_part(part.art, art, rules, diagnostics);
        // Bodies of two groups may have equal rigs, which the runtime could not tell apart but by these names.
        const bool is_for_all = groups.size() == 1 && bodies.size() == group.rig.bodies.size();
        item.cuts.push_back({&group.rig, is_for_all ? std::vector<std::string>{} : std::move(bodies), std::move(part),
                             std::move(colors)});
      }
    }
    if (item.cuts.empty()) unworn.push_back(art.sheet_of(sheets.front()));
    if (!item.cuts.empty()) items.push_back(std::move(item));
  }

  if (!unworn.empty()) {
    const std::string& name = unworn.front()->cell.item;
    const std::string others = unworn.size() > 1 ? ", nor for " + counted(unworn.size() - 1, "other item") +
                                                       " up to \"" + unworn.back()->cell.item + "\""
                                                 : "";
    diagnostics.error(
        {.file = unworn.front()->plain->sprite.file,
         .cause = fmt::format("no body has a slot for the item \"{}\"{}", name, others),
         .hint = fmt::format(
             R"(add one of its folders to the body's "slots", or add "parts": {{"{}": {{"slot": "..."}}}})", name)});
  }
  warn_of_unplayed_clips(art, groups, diagnostics);
  return items;
}

}  // namespace spritepipe::bake

#include "studio/dressing_room.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "model/project_names.hpp"
#include "packs/stored_sprite.hpp"
#include "packs/wardrobe.hpp"

namespace spritepipe::studio {
namespace {

std::size_t length_of_common_folder(const Pack& pack, const std::vector<PartId>& parts) {
  std::string_view common = pack.name(parts.front());
  for (const PartId part : parts) {
    while (!pack.name(part).starts_with(common)) common.remove_suffix(1);
  }
  return common.rfind('/') + 1;
}

// What is drawn may be another item that replaces the worn one, but it has the same colour.
std::string_view color_in_slot(const Pack& pack, const Character& character, SlotId slot) {
  const PartId drawn = shown(pack, character, slot);
  return item_info(pack, drawn ? drawn : gear(pack, character, slot)).color;
}

void add_ramp_swatches(const Pack& pack, const Character& character, SlotId slot, const Ramps& ramps,
                       std::vector<Swatch>& swatches) {
  const std::vector<Color> colors = packs::colors_in_part(pack, gear(pack, character, slot));
  for (const Ramp& ramp : ramps) {
    const auto is_in_ramp = [&](Color color) { return entry_of(ramp, color).has_value(); };
    if (!reaches(ramp, pack.name(slot)) || std::ranges::none_of(colors, is_in_ramp)) continue;
    for (const Variant& variant : ramp.variants) {
      const std::string name = ramp.name + "/" + variant.name;
      if (const auto palette = pack.find<PaletteId>(name))
        swatches.push_back({name, variant.colors, {}, palette, palette == slot_palette(pack, character, slot)});
    }
  }
}

std::vector<Swatch> swatches_for(const Pack& pack, const Character& character, SlotId slot, const Ramps& ramps) {
  const PartId worn = gear(pack, character, slot);
  if (!worn) return {};
  const std::string_view chosen = color_in_slot(pack, character, slot);
  std::vector<Swatch> swatches = mapped(packs::colors_for(pack, character.body, worn), [&](PartId part) {
    const ItemInfo info = item_info(pack, part);
    return Swatch{std::string(info.color), {info.swatch}, part, {}, info.color == chosen};
  });
  add_ramp_swatches(pack, character, slot, ramps, swatches);
  const bool is_as_drawn = std::ranges::none_of(swatches, &Swatch::is_chosen);
  if (!swatches.empty()) swatches.insert(swatches.begin(), {.name = "as drawn", .is_chosen = is_as_drawn});
  return swatches;
}

Shelf shelf_for(const packs::Figure& figure, SlotId slot, const Ramps& ramps, const std::string& query) {
  const Pack& pack = figure.pack();
  const Character& character = *figure.character();
  Shelf shelf{.slot = slot,
              .is_of_the_body = figure.holds_a_limb(slot),
              .swatches = swatches_for(pack, character, slot, ramps)};
  const std::vector<PartId> parts = figure.parts_for(slot);
  const std::size_t folder = parts.empty() ? 0 : length_of_common_folder(pack, parts);
  const std::string_view worn = pack.name(gear(pack, character, slot));
  for (const PartId part : parts) {
    const ItemInfo info = item_info(pack, part);
    const std::string_view name = pack.name(part);
    const std::string caption(info.title == name ? name.substr(folder) : info.title);
    if (name == worn) shelf.worn = caption;
    if (!matches(fmt::format("{} {} {} {}", pack.name(slot), name, info.title, info.tags), query)) continue;
    shelf.items.push_back({part, caption, name == worn, may_wear(pack, character, part).status == Status::ok});
  }
  const auto chosen = std::ranges::find_if(shelf.swatches, &Swatch::is_chosen);
  if (chosen != shelf.swatches.begin()) shelf.worn += ", " + chosen->name;
  std::erase_if(shelf.swatches, [&](const Swatch& swatch) {
    return !matches(fmt::format("{} {} {}", pack.name(slot), worn, swatch.name), query);
  });
  return shelf;
}

std::string titles_of(const Pack& pack, const std::vector<std::string>& items) {
  constexpr std::size_t most = 4;
  std::vector<std::string> titles =
      mapped(items, [&](const std::string& item) { return std::string(item_info(pack, item).title); });
  if (titles.size() > most) titles[most] = fmt::format("{} more", titles.size() - most);
  titles.resize(std::min(titles.size(), most + 1));
  return fmt::format("{}", fmt::join(titles, "; "));
}

// Round the quads that the figure has only with the item on.
Rect bounds_of_item(const packs::Figure& with, SlotId slot, DrawList& list) {
  const auto places_in = [&](const packs::Figure& figure) {
    list.clear();
    figure.add_to(list, {}, {});
    return mapped(list.quads(), [](const Quad& quad) {
      const Rect place{static_cast<int>(quad.x), static_cast<int>(quad.y), quad.width, quad.height};
      return std::pair(place, Point{quad.u, quad.v});
    });
  };
  packs::Figure without = with;
  without.wear(slot, {});
  const auto others = places_in(without);
  Rect bounds;
  for (const auto& quad : places_in(with)) {
    if (!contains(others, quad)) bounds = model::enclosing(bounds, quad.first);
  }
  return bounds;
}

}  // namespace

bool matches(std::string_view name, const std::string& query) {
  if (query.empty()) return true;
  const std::string lower = caseless_key(name);
  std::istringstream words(caseless_key(query));
  for (std::string word; words >> word;) {
    if (lower.find(word) == std::string::npos) return false;
  }
  return true;
}

std::vector<Shelf> shelves_for(const packs::Figure& figure, const Ramps& ramps, const std::string& query) {
  std::vector<Shelf> shelves = mapped(figure.pack().body(figure.character()->body).slots,
                                      [&](SlotId slot) { return shelf_for(figure, slot, ramps, query); });
  std::erase_if(shelves, [](const Shelf& shelf) { return shelf.items.empty() && shelf.swatches.empty(); });
  std::reverse(shelves.begin(), shelves.end());
  std::ranges::stable_sort(shelves, {}, &Shelf::is_of_the_body);
  return shelves;
}

std::vector<std::string> explain_item(const packs::Figure& figure, PartId item) {
  const Pack& pack = figure.pack();
  std::vector<std::string> lines{std::string(pack.name(item))};
  const packs::ItemRules rules = packs::rules_of(pack, item);
  if (!rules.hides.empty()) lines.push_back(fmt::format("Hides {}.", fmt::join(rules.hides, ", ")));
  for (const std::vector<std::string>& need : rules.needs)
    lines.push_back(fmt::format("Needs {}{}.", need.size() > 1 ? "one of: " : "", titles_of(pack, need)));
  if (!rules.excludes.empty()) lines.push_back(fmt::format("Cannot be worn with {}.", titles_of(pack, rules.excludes)));
  const auto replaced = mapped(rules.replaces, [](const auto& pair) { return pair.first; });
  if (!replaced.empty()) lines.push_back(fmt::format("Shows another cut of {}.", titles_of(pack, replaced)));

  const ItemInfo info = item_info(pack, item);
  if (info.tied) lines.push_back(fmt::format("Its colour is that of all in the group {}.", pack.name(info.ramp)));
  const SlotId slot = pack.part(item).slot;
  const bool is_worn = pack.name(gear(pack, *figure.character(), slot)) == pack.name(item);
  if (is_worn && !shown(pack, *figure.character(), slot)) lines.emplace_back("It is on, but another item hides it.");
  packs::Figure tried = figure;
  if (const std::string others = is_worn ? "" : put_on(tried, item); !others.empty())
    lines.push_back("Choosing it " + others);
  if (!info.authors.empty())
    lines.push_back(fmt::format("By {}.", fmt::join(model::split_at(info.authors, '\n'), ", ")));
  if (!info.licenses.empty()) lines.push_back(fmt::format("{}", fmt::join(model::split_at(info.licenses, '\n'), ", ")));
  return lines;
}

std::string put_on(packs::Figure& figure, PartId item) {
  const Pack& pack = figure.pack();
  Character character = *figure.character();
  std::vector<std::string> others;
  std::vector<PartId> waiting{item};
  // Each turn settles one item, and the build has refused rules that could go round in a circle.
  for (std::uint32_t turn = 0; !waiting.empty() && turn < 4 * max_slots; ++turn) {
    const Verdict verdict = may_wear(pack, character, waiting.back());
    const std::string_view other = item_info(pack, verdict.other).title;
    if (verdict.status == Status::needs_item && verdict.other) {
      waiting.push_back(verdict.other);
      others.push_back(fmt::format("also puts on {}", other));
    } else if (verdict.status == Status::excluded) {
      take_off(pack, character, pack.part(verdict.other).slot);
      others.push_back(fmt::format("takes off {}", other));
    } else {
      const std::string color(item_info(pack, gear(pack, character, pack.part(waiting.back()).slot)).color);
      const bool has_it = contains(packs::color_names(pack, character.body, waiting.back()), color);
      wear(pack, character, waiting.back(), has_it ? Ref<PaletteId>{color} : Ref<PaletteId>{});
      waiting.pop_back();
    }
  }
  figure.dress_as(character);
  return others.empty() ? "" : fmt::format("{}.", fmt::join(others, ", and "));
}

void choose_swatch(packs::Figure& figure, SlotId slot, const Swatch& swatch) {
  const Pack& pack = figure.pack();
  Character character = *figure.character();
  const PartId worn = gear(pack, character, slot);
  if (swatch.part) {
    wear(pack, character, swatch.part);
  } else if (swatch.palette) {
    recolor(pack, character, slot, swatch.palette);
  } else {
    wear(pack, character, pack.name(worn));
    if (const ItemInfo info = item_info(pack, worn); info.tied) dye(pack, character, info.ramp, {});
  }
  figure.dress_as(character);
}

Thumbnail thumbnail_of(const packs::Figure& figure, PartId item) {
  const SlotId slot = figure.pack().part(item).slot;
  packs::Figure posed = figure.at_rest().uncovered(slot);
  put_on(posed, item);
  std::vector<std::string> clips{posed.clip()};
  append(clips, posed.clips());
  DrawList list(figure.pack());
  for (const std::string& clip : clips) {
    for (const Facing facing : {Facing::down, Facing::right, Facing::up, Facing::left}) {
      posed.face(facing);
      posed.play(clip);
      for (const packs::Step& step : posed.steps()) {
        posed.seek(step.start);
        if (const Rect focus = bounds_of_item(posed, slot, list); focus.width > 0) return {posed, focus};
      }
    }
  }
  return {posed.at_rest()};
}

}  // namespace spritepipe::studio

// Derives a ramp from recoloured copies, so that nobody types a palette.
//
// Copies that fold one to one have equal drawings, so entry n of one's row became entry n of the other's. One colour,
// say "brown", is chosen for the whole group. Its shades that the other colours change are the ramp's entries, and
// what most items turn them into is each variant. A colour that the player mixes then shows every item in "brown",
// recoloured by a palette for that ramp. A named colour needs none of this, since it has its own exact rows.
#include "bake/wardrobe/color_groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "base/lists.hpp"
#include "core/items.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

// The luma weights of Rec. 601.
int lightness_of(Color color) { return 299 * color.r + 587 * color.g + 114 * color.b; }

Color opaque(Color color) { return {color.r, color.g, color.b, 255}; }

struct DarkToLight {
  bool operator()(Color a, Color b) const {
    return std::pair(lightness_of(a), std::bit_cast<std::uint32_t>(a)) <
           std::pair(lightness_of(b), std::bit_cast<std::uint32_t>(b));
  }
};

template <class Value>
using ByColor = std::map<Color, Value, DarkToLight>;

std::set<const ItemSheet*> sheets_of_item(const ProjectArt& art, const Item& item) {
  std::set<const ItemSheet*> sheets;
  for (const Cut& cut : item.cuts) {
    for (const PartFile& file : cut.part.art.files) sheets.insert(art.sheet_of(file.sprite));
  }
  sheets.erase(nullptr);
  return sheets;
}

// Calls `visit(other colour, from, to)` for each entry of each copy that is a one-to-one recolour of the sheet in
// `color`. Such copies have equal drawings, so their rows pair up by position.
template <class Visitor>
void for_each_pairing(const ItemSheet& sheet, const std::string& color, Visitor visit) {
  const std::uint32_t first = sheet.layer_offset(color).value_or(0);
  for (std::size_t layer = 0; layer < sheet.plain->layers.size(); ++layer) {
    const IndexedLayer& from = sheet.whole->layers[first + layer];
    for (std::size_t other = 0; other < sheet.colors.size(); ++other) {
      const IndexedLayer& to = sheet.whole->layers[other * sheet.plain->layers.size() + layer];
      if (to.hash != from.hash || to.row.size() != from.row.size()) continue;
      for (std::size_t entry = 0; entry < from.row.size(); ++entry) {
        if (from.row[entry].a != 0) visit(sheet.colors[other], opaque(from.row[entry]), opaque(to.row[entry]));
      }
    }
  }
}

// The colour in which the most copies pair up with the most shades: not one that merges shades, or that few items have.
std::string best_ramp_color(const std::set<const ItemSheet*>& sheets) {
  std::map<std::string, std::size_t> pairings;
  for (const ItemSheet* sheet : sheets) {
    std::map<std::uint64_t, std::size_t> copies;  // Of each drawing.
    for (const IndexedLayer& layer : sheet->whole->layers) ++copies[layer.hash];
    for (std::size_t layer = 0; layer < sheet->whole->layers.size(); ++layer) {
      const IndexedLayer& copy = sheet->whole->layers[layer];
      const std::string& color = sheet->colors[layer / sheet->plain->layers.size()];
      if (!color.empty()) pairings[color] += copies[copy.hash] * copy.row.size();
    }
  }
  const auto best = std::ranges::max_element(pairings, {}, [](const auto& entry) { return entry.second; });
  return best == pairings.end() ? "" : best->first;
}

// For each colour's name, and each shade of the ramp, how often the art turns that shade into each other.
using Votes = std::map<std::string, ByColor<ByColor<int>>>;

// A shade is an entry if most copies change it. The outline and the whites of the eyes, which stay, are left out.
std::vector<Color> changing_shades(const Votes& votes, const std::string& ramp_color) {
  ByColor<int> balance;
  for (const auto& [color, shades] : votes) {
    if (color == ramp_color || color.empty()) continue;
    for (const auto& [shade, targets] : shades) {
      for (const auto& [target, count] : targets) balance[shade] += target == shade ? -count : count;
    }
  }
  std::vector<Color> entries;
  for (const auto& [shade, lead] : balance) {
    if (lead >= 0) entries.push_back(shade);
  }
  return entries;
}

std::vector<record::Swap> variant_of_votes(const std::vector<Color>& entries, const ByColor<ByColor<int>>& votes) {
  return mapped(entries, [&](Color entry) {
    const auto targets = votes.find(entry);
    if (targets == votes.end()) return record::Swap{entry, entry};
    return record::Swap{
        entry, std::ranges::max_element(targets->second, {}, [](const auto& vote) { return vote.second; })->first};
  });
}

std::string shipped_ramp_color(const Pack& pack, RampId ramp) {
  const detail::Table<record::Item> items = detail::table<record::Item>(pack);
  for (std::uint32_t index = 0; index < items.size(); ++index) {
    if (items[index].ramp == ramp.index) return std::string(detail::text_at(pack, items[index].ramp_color));
  }
  return "";
}

void refuse_taken_name(const PackBuilder& builder, const Name& group) {
  const auto is_taken = [&](std::uint32_t name) { return builder.text(name) == group.text; };
  if (std::ranges::none_of(builder.all<record::Ramp>(), is_taken, &record::Ramp::name)) return;
  throw Failure(group.origin.says(fmt::format("there is also a ramp named \"{}\"", group.text),
                                  "a colour group makes its own ramp; rename one of them"));
}

void add_color_group(PackBuilder& builder, const model::ColorGroup& group, const ProjectArt& art, const Pack* shipped,
                     const std::vector<Item*>& items) {
  refuse_taken_name(builder, group.name);
  std::set<const ItemSheet*> sheets;
  for (const Item* item : items) sheets.merge(sheets_of_item(art, *item));
  const RampId shipped_ramp = shipped == nullptr ? RampId{} : shipped->find<RampId>(group.name.text);
  const std::string ramp_color = shipped_ramp ? shipped_ramp_color(*shipped, shipped_ramp) : best_ramp_color(sheets);

  Votes votes;
  for (const ItemSheet* sheet : sheets) {
    for (const std::string& color : sheet->colors) votes[color];
    for_each_pairing(*sheet, ramp_color,
                     [&](const std::string& color, Color from, Color to) { ++votes[color][from][to]; });
  }
  std::vector<Color> entries = shipped_ramp ? std::vector<Color>{} : changing_shades(votes, ramp_color);
  for (std::uint32_t entry = 0; shipped_ramp && entry < shipped->ramp(shipped_ramp).entry_count; ++entry) {
    entries.push_back(shipped->ramp_entry(shipped_ramp, entry).color);
  }

  const record::Range stored = builder.add_all(mapped(entries, [](Color color) {
    return record::RampEntry{0, color};
  }));
  const std::uint32_t ramp = builder.add(record::Ramp{builder.intern(group.name.text), stored});
  for (const auto& [color, shades] : votes) {
    const std::string name = group.name.text + "/" + color;
    if (color.empty() || (shipped != nullptr && shipped->find<PaletteId>(name))) continue;
    builder.add(record::Palette{builder.intern(name), ramp, builder.add_all(variant_of_votes(entries, shades))});
  }
  for (Item* item : items) {
    item->ramp = ramp;
    item->ramp_color = ramp_color;
    item->tied = group.tied;
  }
}

}  // namespace

void add_color_groups(PackBuilder& builder, const std::vector<model::ColorGroup>& groups, const ProjectArt& art,
                      const Pack* shipped, std::vector<Item>& items) {
  const std::vector<std::string> names = mapped(items, &Item::name);
  for (const model::ColorGroup& group : groups) {
    std::vector<Item*> members;
    for (const std::size_t position : model::select_names(group.items, names, "part")) {
      Item& item = items[position];
      if (item.ramp != record::none) {
        const std::string_view other = builder.text(builder.all<record::Ramp>()[item.ramp].name);
        throw Failure(group.name.origin.says(fmt::format(R"("{}" is in the colour group "{}" too)", item.name, other),
                                             R"(take it out of one with a pattern that starts with "!")"));
      }
      if (std::ranges::any_of(item.cuts, [](const Cut& cut) { return !cut.colors.empty(); })) members.push_back(&item);
    }
    if (members.empty()) {
      throw Failure(group.name.origin.says("none of the group's items has colours",
                                           R"(colours come from {color} in the paths of the "wardrobe")"));
    }
    add_color_group(builder, group, art, shipped, members);
  }
}

// Of the shades that the item's other colours change, the one that has as many darker pixels as lighter ones.
Color swatch_of(const ProjectArt& art, const Cut& cut, const std::string& color) {
  const ItemSheet* sheet = cut.colors.empty() ? nullptr : art.sheet_of(cut.part.art.files.front().sprite);
  if (sheet == nullptr) return {};
  const std::size_t layer_count = sheet->plain->layers.size();
  const std::size_t first = color.empty() ? 0 : sheet->layer_offset(color).value_or(0);
  const std::size_t next = (first + layer_count) % sheet->whole->layers.size();

  ByColor<std::size_t> all;
  ByColor<std::size_t> changing;
  for (std::size_t layer = 0; layer < layer_count; ++layer) {
    const IndexedLayer& own = sheet->whole->layers[first + layer];
    std::vector<std::size_t> pixels(own.row.size());
    // The first few frames tell as much as hundreds would.
    for (const Shape& shape :
         std::span(own.drawing->shapes).first(std::min<std::size_t>(own.drawing->shapes.size(), 16))) {
      for (const std::uint16_t index : shape.indices) ++pixels[shape.palette + index];
    }
    for (std::size_t entry = 0; entry < pixels.size(); ++entry) {
      if (own.row[entry].a == 0 || pixels[entry] == 0) continue;
      all[opaque(own.row[entry])] += pixels[entry];
      if (!contains(sheet->whole->layers[next + layer].row, own.row[entry]))
        changing[opaque(own.row[entry])] += pixels[entry];
    }
  }
  const auto total_of = [](const ByColor<std::size_t>& shades) {
    return std::accumulate(shades.begin(), shades.end(), std::size_t{0},
                           [](std::size_t sum, const auto& shade) { return sum + shade.second; });
  };
  // Two colours may share most of their shades, and what little differs is then no fair sample.
  const ByColor<std::size_t>& shades = 4 * total_of(changing) > total_of(all) ? changing : all;
  std::size_t darker = 0;
  for (const auto& [shade, pixels] : shades) {
    darker += pixels;
    if (2 * darker >= total_of(shades)) return shade;
  }
  return {};
}

}  // namespace spritepipe::bake

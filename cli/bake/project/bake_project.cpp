#include "bake/project/bake_project.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "bake/project/bodies.hpp"
#include "bake/project/edits.hpp"
#include "bake/project/ramps.hpp"
#include "bake/wardrobe/color_groups.hpp"
#include "bake/wardrobe/item_tables.hpp"
#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {
void check_clip_names(const model::Project& project, const IndexedSprites& sprites) {
  std::set<std::string_view> known;
  for (const model::Markup& markup : project.markups) {
    for (const auto& [sprite, clip] : markup.clip_names) {
      if (known.empty()) {
        for (const auto& indexed : sprites) known.insert(indexed->sprite.name);
      }
      if (!known.contains(sprite))
        std::ignore = model::position_of({sprite, clip.origin}, sprite_names(sprites), "sprite");
    }
  }
}

void check_clip_rules(const model::Project& project, const IndexedSprites& sprites) {
  std::map<std::string, Name> distinct;  // Every markup repeats the project's own rules.
  for (const model::Markup& markup : project.markups) {
    for (const model::ClipRule& rule : markup.clips) distinct.try_emplace(rule.name.text, rule.name);
  }
  const model::Patterns patterns = mapped(distinct, [](const auto& entry) { return entry.second; });
  if (patterns.empty()) return;
  std::vector<std::string> names;
  for (const auto& indexed : sprites) {
    for (const model::Clip& clip : indexed->sprite.clips) names.push_back(clip.name);
  }
  static_cast<void>(model::select_names(patterns, names, "clip"));
}

// The sprites that may be wearables of a group: those that it asks for, but never another group's body.
std::vector<std::size_t> wardrobe_candidates(const BodyGroup& group, const std::vector<BodyGroup>& groups,
                                             const ProjectArt& art) {
  const IndexedSprites& sprites = art.sprites;
  std::vector<std::size_t> candidates(sprites.size());
  std::iota(candidates.begin(), candidates.end(), std::size_t{0});
  if (group.wardrobe) candidates = model::select_names(*group.wardrobe, sprite_names(sprites), "sprite");
  std::erase_if(candidates, [&](std::size_t id) { return id >= art.first_sheet(); });
  for (const BodyGroup& other : groups) {
    for (const BodyArt& body : other.bodies) {
      for (const std::uint32_t id : body.sprites) std::erase(candidates, id);
    }
  }
  return candidates;
}

void refuse_repeated_items(const std::vector<Item>& items, const ProjectArt& art) {
  std::map<std::string, const Cut*> claimed;
  for (const Item& item : items) {
    const Cut& cut = item.cuts.front();
    const auto [other, is_new] = claimed.try_emplace(item.name, &cut);
    if (is_new) continue;
    const std::string& file = art.sprites[cut.part.art.files.front().sprite]->sprite.file;
    if (other->second->rig == cut.rig) {
      const std::string& other_file = art.sprites[other->second->part.art.files.front().sprite]->sprite.file;
      throw Failure({.file = file,
                     .cause = fmt::format("this and {} would both be the part \"{}\"", other_file, item.name),
                     .hint = "write a path in the wardrobe that takes both, or leave one out"});
    }
    throw Failure({.file = file,
                   .cause = fmt::format(R"("{}" would be a part of both "{}" and "{}")", item.name,
                                        other->second->rig->bodies.front(), cut.rig->bodies.front()),
                   .hint = R"(make one body "like" the other, or give each its own "wardrobe")"});
  }
}

void check_part_rules(const model::Project& project, const std::vector<BodyGroup>& groups,
                      const std::vector<Item>& items) {
  std::vector<std::string> slots;
  for (const BodyGroup& group : groups) append(slots, group.rig.slots);
  for (const model::PartRule& rule : project.part_rules.all()) {
    if (rule.slot) static_cast<void>(model::position_of(*rule.slot, slots, "slot"));
    for (const Name& slot : rule.hides) static_cast<void>(model::position_of(slot, slots, "slot"));
    if (!rule.color) continue;
    std::vector<std::string> colors;
    for (const Item& item : items) {
      if (!glob_matches(rule.pattern.text, item.name)) continue;
      for (const Cut& cut : item.cuts) append(colors, cut.colors);
    }
    static_cast<void>(model::position_of(*rule.color, colors, "colour"));
  }
}

// The parts that the names of sprites and layers give, a body's own among them.
void add_named_parts(const BodyGroup& group, const std::vector<std::size_t>& candidates, const ProjectArt& art,
                     const model::PartRules& rules, std::vector<Item>& items, Diagnostics& mismatches,
                     Diagnostics& diagnostics) {
  for (PartArt& found : find_parts(group.rig, group.bodies, candidates, rules, art.sprites)) {
    Cut cut{.rig = &group.rig, .colors = colors_of_part(found, art, rules, diagnostics)};
    cut.part = bind_part(std::move(found), group.rig, rules, art.sprites, mismatches);
    items.push_back({cut.part.art.name, {cut}});
  }
}

model::ItemLabel credits_of(const Item& item, const ProjectArt& art, const model::Project& project) {
  std::vector<std::string> names{item.name};
  for (const PartFile& file : item.cuts.front().part.art.files) names.push_back(art.sprites[file.sprite]->sprite.name);
  model::ItemLabel label;
  for (const std::string& name : names) {
    if (const auto found = project.credits.find(name); found != project.credits.end()) label.add(found->second);
  }
  return label;
}

// Where an item has several cuts for one rig, each is listed with its bodies.
Wardrobe wardrobe_of(const Rig& rig, const std::vector<Item>& items) {
  Wardrobe wardrobe{rig};
  for (const Item& item : items) {
    for (const Cut& cut : item.cuts) {
      if (cut.rig != &rig) continue;
      wardrobe.parts.push_back(cut.part);
      const bool is_for_some = !cut.bodies.empty() && cut.bodies.size() < rig.bodies.size();
      if (is_for_some) wardrobe.parts.back().art.name = model::sheet_name({item.name, cut.bodies});
    }
  }
  return wardrobe;
}

}  // namespace

BakedProject bake_project(PackBuilder& builder, const model::Project& project, const ProjectArt& art,
                          const BasePack* base, Diagnostics& diagnostics) {
  const model::PartRules& rules = project.part_rules;
  const Pack* shipped = base == nullptr ? nullptr : &base->pack;
  check_clip_rules(project, art.sprites);
  check_clip_names(project, art.sprites);
  std::vector<BodyGroup> groups = base == nullptr ? find_groups(project, art.sprites)
                                                  : shipped_groups(project, rigs_of_pack(base->pack, base->file));
  BakedProject baked{.files = mapped(art.sprites, [](const auto& indexed) { return indexed->sprite.file; })};

  std::vector<Item> items;
  for (const BodyGroup& group : groups)
    add_named_parts(group, wardrobe_candidates(group, groups, art), art, rules, items, baked.mismatches, diagnostics);
  append(items, items_of_sheets(art, groups, rules, baked.mismatches, diagnostics));
  refuse_repeated_items(items, art);
  check_part_rules(project, groups, items);

  for (BodyGroup& group : groups) {
    // An add-on names only the bodies that it has something for.
    if (group.bodies.empty() && wardrobe_of(group.rig, items).parts.empty()) continue;
    add_bodies(builder, group, art.sprites);
    baked.wardrobes.push_back(wardrobe_of(group.rig, items));
  }
  add_project_palettes(builder, project, art.sprites, shipped, diagnostics);
  add_color_groups(builder, project.color_groups, art, shipped, items);

  std::vector<ItemRules> resolved = resolve_item_rules(items, rules, shipped);
  for (std::size_t item = 0; item < items.size(); ++item) {
    model::ItemLabel label = credits_of(items[item], art, project);
    label.add(resolved[item].label);
    resolved[item].label = std::move(label);
  }
  ItemTables tables(builder, art, items, resolved, rules);
  for (const BodyGroup& group : groups) {
    for (std::uint32_t body = 0; body < group.bodies.size(); ++body)
      tables.add_default_parts(group.bodies[body].body, group.rig.first_body + body);
  }
  for (const model::PartSet& set : project.sets) tables.add_set(set);
  for (const auto& [name, text] : project.outfits)
    builder.add(record::Outfit{builder.intern(name.text), builder.intern(text)});
  shift_pivots(project, builder);
  return baked;
}

}  // namespace spritepipe::bake

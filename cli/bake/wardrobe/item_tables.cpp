#include "bake/wardrobe/item_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <optional>
#include <span>

#include "bake/wardrobe/color_groups.hpp"
#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

std::uint32_t add_lines(PackBuilder& builder, const std::vector<std::string>& lines) {
  return builder.intern(fmt::format("{}", fmt::join(lines, "\n")));
}

std::vector<record::ItemRule> rule_records(PackBuilder& builder, const ItemRules& rules) {
  using record::ItemRule;
  std::vector<ItemRule> records;
  for (const std::string& slot : rules.hidden_slots) records.push_back({ItemRule::hides, 0, builder.intern(slot)});
  for (const auto& [item, by] : rules.replacements)
    records.push_back({ItemRule::replaces, 0, builder.intern(item), builder.intern(by)});
  for (std::size_t need = 0; need < rules.needs.size(); ++need) {
    for (const std::string& item : rules.needs[need])
      records.push_back({ItemRule::needs, static_cast<std::uint16_t>(need), builder.intern(item)});
  }
  for (const std::string& item : rules.excluded) records.push_back({ItemRule::excludes, 0, builder.intern(item)});
  return records;
}

// Whether the pack says all about the item without a record of it, as the packs of release 1 do.
bool is_plain_part(const record::Item& stored, const Item& item) {
  const bool has_label = (stored.title | stored.tags | stored.authors | stored.licenses | stored.sources) != 0;
  return stored.parts.count == 1 && item.cuts.front().bodies.empty() && stored.rules.count == 0 && stored.flags == 0 &&
         stored.chance == record::Item::certain && !has_label;
}

}  // namespace

ItemTables::ItemTables(PackBuilder& builder, const ProjectArt& art, const std::vector<Item>& items,
                       const std::vector<ItemRules>& resolved, const model::PartRules& rules)
    : builder_(builder),
      art_(art),
      items_(items),
      resolved_(resolved),
      rules_(rules),
      names_(mapped(items, &Item::name)) {
  for (std::size_t item = 0; item < items.size(); ++item) add_item(item);
}

void ItemTables::add_item(std::size_t number) {
  const Item& item = items_[number];
  const ItemRules& rules = resolved_[number];
  first_parts_.push_back(builder_.count<record::Part>());
  std::vector<record::PartColor> colors;
  for (const Cut& cut : item.cuts) {
    const std::uint32_t bodies = add_lines(builder_, cut.bodies);
    const std::vector<LayerAtDepth> layers = layers_at_depths(art_, cut, rules_);
    std::vector<std::string> names{""};
    append(names, cut.colors);
    for (const std::string& color : names) {
      add_part(cut, layers, color);
      colors.push_back({builder_.intern(color), bodies, swatch_of(art_, cut, color)});
    }
  }

  record::Item stored{.parts = {first_parts_.back(), static_cast<std::uint32_t>(colors.size())},
                      .rules = builder_.add_shared(rule_records(builder_, rules)),
                      .ramp = item.ramp,
                      .ramp_color = builder_.intern(item.ramp_color),
                      .chance = static_cast<std::uint16_t>(std::lround(rules.chance * record::Item::certain)),
                      .title = builder_.intern(rules.label.title),
                      .tags = add_lines(builder_, rules.label.tags),
                      .authors = add_lines(builder_, rules.label.authors),
                      .licenses = add_lines(builder_, rules.label.licenses),
                      .sources = add_lines(builder_, rules.label.sources)};
  if (!rules.listed) stored.flags |= record::Item::unlisted;
  if (item.tied) stored.flags |= record::Item::tied;
  if (is_plain_part(stored, item)) return;
  stored.first_color = builder_.add_shared(colors).first;
  builder_.add(stored);
}

void ItemTables::add_part(const Cut& cut, const std::vector<LayerAtDepth>& layers, const std::string& color) {
  const PartArt& part = cut.part.art;
  if (builder_.count<record::Part>() == record::max_parts) {
    throw Failure({.file = art_.sprites[part.files.front().sprite]->sprite.file,
                   .cause = fmt::format("a pack holds at most {} parts, and each colour of each cut of an item is one",
                                        record::max_parts)});
  }
  const model::MissingColor missing =
      color.empty() ? model::MissingColor::plain : missing_color_rule(rules_, part.name);
  const std::uint32_t first = builder_.count<record::PartLayer>();
  for (const auto& [layer, depth] : layers) {
    const std::optional<std::uint32_t> colored = layer_in_color(art_, layer, color, missing);
    if (!colored) continue;
    const std::uint32_t first_layer = builder_.all<record::Sprite>()[layer.sprite].layers.first;
    const std::uint32_t added = builder_.add(
        record::PartLayer{first_layer + *colored, layer.layer.place, builder_.add_shared(layer.frames).first});
    if (depth) builder_.add(record::LayerDepth{added, depth->place, depth->side});
  }
  builder_.add(record::Part{builder_.intern(part.name),
                            cut.rig->first_body,
                            part.place,
                            {first, builder_.count<record::PartLayer>() - first}});
}

// "hair/long=teal" is an item and a colour, unless a part is called just that.
std::pair<Name, std::string> ItemTables::without_color(const Name& name) const {
  const std::size_t equals = name.text.rfind('=');
  if (equals == std::string::npos || names_.positions.contains(name.text)) return {name, ""};
  return {{name.text.substr(0, equals), name.origin}, name.text.substr(equals + 1)};
}

// With no body, of the first cut that has the colour.
std::uint32_t ItemTables::part_of(const Choice& choice, const std::string& body, const Origin& origin) const {
  const Item& item = items_[choice.item];
  std::uint32_t part = first_parts_[choice.item];
  std::optional<std::vector<std::string>> known;
  for (const Cut& cut : item.cuts) {
    if (body.empty() || cut.is_for(body)) {
      if (choice.color.empty()) return part;
      const auto found = std::ranges::find(cut.colors, choice.color);
      if (found != cut.colors.end()) return part + 1 + static_cast<std::uint32_t>(found - cut.colors.begin());
      known = cut.colors;
    }
    part += 1 + static_cast<std::uint32_t>(cut.colors.size());
  }
  if (!known) throw Failure(origin.says(fmt::format(R"("{}" is not drawn for the body "{}")", item.name, body)));
  return static_cast<std::uint32_t>(
      model::position_of({choice.color, origin}, *known, fmt::format("colour of \"{}\":", item.name)));
}

void ItemTables::refuse_clashes(const std::vector<Choice>& choices, const Origin& origin) const {
  for (std::size_t later = 0; later < choices.size(); ++later) {
    for (const Choice& earlier : std::span(choices).first(later)) {
      const Item& first = items_[earlier.item];
      const Item& second = items_[choices[later].item];
      const char* reason = "they are for different bodies";
      for (const Cut& one : first.cuts) {
        for (const Cut& other : second.cuts) {
          const bool share_a_body = std::ranges::any_of(
              one.rig->bodies, [&](const std::string& body) { return one.is_for(body) && other.is_for(body); });
          if (share_a_body) reason = one.part.art.place == other.part.art.place ? "they are for one slot" : nullptr;
        }
      }
      if (resolved_[earlier.item].excluded.contains(second.name) ||
          resolved_[choices[later].item].excluded.contains(first.name)) {
        reason = "a rule says that they exclude each other";
      }
      if (reason != nullptr)
        throw Failure(
            origin.says(fmt::format(R"("{}" and "{}" cannot be worn together: {})", first.name, second.name, reason)));
    }
  }
}

void ItemTables::add_default_parts(const model::Body& body, std::uint32_t body_id) {
  std::map<std::uint32_t, std::pair<std::uint32_t, Choice>> worn;  // By place.
  const auto put_on = [&](const Choice& choice, const Origin& origin) {
    const std::uint32_t part = part_of(choice, body.name.text, origin);
    worn[builder_.all<record::Part>()[part].place] = {part, choice};
  };
  for (std::size_t item = 0; item < items_.size(); ++item) {
    if (items_[item].cuts.front().part.art.owner == body.name.text) put_on({item}, body.name.origin);
  }
  for (const Name& name : body.wears) {
    const auto [item, color] = without_color(name);
    put_on({model::position_of(item, names_.names, "part"), color}, name.origin);
  }

  const std::vector<Choice> choices = mapped(worn, [](const auto& entry) { return entry.second.second; });
  refuse_clashes(choices, body.name.origin);
  for (const Choice& choice : choices) {
    for (const std::vector<std::string>& need : resolved_[choice.item].needs) {
      if (std::ranges::any_of(choices, [&](const Choice& other) { return contains(need, names_.names[other.item]); }))
        continue;
      throw Failure(body.name.origin.says(
          fmt::format(R"(the body wears "{}", which requires "{}")", names_.names[choice.item], need.front()),
          R"(add that to "wears" too)"));
    }
  }
  builder_.all<record::Body>()[body_id].default_parts =
      builder_.add_all(mapped(worn, [](const auto& entry) { return record::PartRef{entry.second.first}; }));
}

void ItemTables::add_set(const model::PartSet& set) {
  model::Patterns patterns;
  std::vector<std::string> colors;
  for (const Name& name : set.parts) {
    auto [pattern, color] = without_color(name);
    patterns.push_back(std::move(pattern));
    colors.push_back(std::move(color));
  }
  std::vector<Choice> choices;
  for (const std::size_t item : model::select_names(patterns, names_, "part")) {
    Choice& choice = choices.emplace_back(Choice{item});
    for (std::size_t entry = 0; entry < patterns.size(); ++entry) {
      if (!colors[entry].empty() && glob_matches(patterns[entry].text, names_.names[item]))
        choice.color = colors[entry];
    }
  }
  refuse_clashes(choices, set.name.origin);
  const auto parts =
      mapped(choices, [&](const Choice& choice) { return record::PartRef{part_of(choice, "", set.name.origin)}; });
  builder_.add(record::Set{builder_.intern(set.name.text), builder_.add_all(parts)});
}

}  // namespace spritepipe::bake

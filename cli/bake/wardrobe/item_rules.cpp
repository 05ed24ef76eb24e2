#include "bake/wardrobe/item_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

// Every item that a rule may name, with its slot.
using ItemSlots = std::map<std::string, std::string>;

ItemSlots slots_of_items(const std::vector<Item>& items, const Pack* shipped) {
  ItemSlots slots;
  for (const Item& item : items) slots[item.name] = item.cuts.front().rig->slots[item.cuts.front().part.art.place];
  for (PartId part{0}; shipped != nullptr && part.index < shipped->count(Kind::part); ++part.index) {
    slots.try_emplace(std::string(shipped->name(part)), shipped->name(shipped->part(part).slot));
  }
  return slots;
}

std::vector<std::string> names_matching(const model::Patterns& patterns, const model::NameList& names) {
  return mapped(model::select_names(patterns, names, "part"),
                [&](std::size_t position) { return names.names[position]; });
}

// With `{item}` in it, a replacement is for those of the items that have such a counterpart.
std::map<std::string, std::string> replacements_of(const model::Replacement& rule, const model::NameList& names,
                                                   const ItemSlots& slots) {
  constexpr std::string_view placeholder = "{item}";
  std::map<std::string, std::string> found;
  std::string first_wanted;
  for (const std::string& item : names_matching({rule.items}, names)) {
    std::string by = rule.by.text;
    if (const std::size_t at = by.find(placeholder); at != std::string::npos) by.replace(at, placeholder.size(), item);
    if (first_wanted.empty()) first_wanted = by;
    if (by == item || !slots.contains(by)) continue;
    if (slots.at(by) != slots.at(item)) {
      throw Failure(
          rule.by.origin.says(fmt::format(R"("{}" is for the slot "{}", so it cannot stand in for "{}" in "{}")", by,
                                          slots.at(by), item, slots.at(item))));
    }
    found[item] = by;
  }
  if (found.empty()) static_cast<void>(model::position_of({first_wanted, rule.by.origin}, names.names, "part"));
  return found;
}

class RuleChecker {
 public:
  RuleChecker(const std::vector<Item>& items, const std::vector<ItemRules>& rules, const ItemSlots& slots)
      : slots_(slots) {
    for (std::size_t item = 0; item < items.size(); ++item) rules_[items[item].name] = &rules[item];
  }

  // An item can be worn once one item of each of its needs can. What is left when no more are found never can.
  void check() const {
    std::set<std::string> wearable;
    for (const auto& [name, slot] : slots_) {
      if (!rules_.contains(name) || rules_.at(name)->needs.empty()) wearable.insert(name);
    }
    for (const auto& [name, rules] : rules_) {
      if (rules->hidden_slots.contains(slots_.at(name))) refuse(name, "hides its own slot");
      for (const std::vector<std::string>& need : rules->needs) check_need(name, need);
    }
    for (std::size_t known = 0; known != wearable.size();) {
      known = wearable.size();
      for (const auto& [name, rules] : rules_) {
        const std::string& item = name;
        const auto helps = [&](const std::string& other) {
          return wearable.contains(other) && obstacle(item, other).empty();
        };
        const auto is_met = [&](const std::vector<std::string>& need) { return std::ranges::any_of(need, helps); };
        if (std::ranges::all_of(rules->needs, is_met)) wearable.insert(name);
      }
    }
    for (const auto& [name, rules] : rules_) {
      if (!wearable.contains(name))
        refuse(name, "requires items that require one another in a circle, so none can be put on first");
    }
  }

 private:
  [[noreturn]] void refuse(const std::string& item, const std::string& cause) const {
    throw Failure(
        rules_.at(item)->origin.says(fmt::format("\"{}\" {}", item, cause), "narrow or remove one of these rules"));
  }

  [[nodiscard]] bool excludes(const std::string& item, const std::string& other) const {
    return rules_.contains(item) && rules_.at(item)->excluded.contains(other);
  }
  [[nodiscard]] bool hides(const std::string& item, const std::string& other) const {
    return rules_.contains(item) && rules_.at(item)->hidden_slots.contains(slots_.at(other));
  }

  // Why `other` cannot be what `item` needs; empty if it can.
  [[nodiscard]] std::string obstacle(const std::string& item, const std::string& other) const {
    if (slots_.at(item) == slots_.at(other)) return "they are for one slot";
    if (excludes(item, other) || excludes(other, item)) return "they exclude each other";
    return hides(item, other) || hides(other, item) ? "one hides the other" : "";
  }

  void check_need(const std::string& item, const std::vector<std::string>& need) const {
    if (need.empty()) refuse(item, "requires one of no items");
    if (std::ranges::any_of(need, [&](const std::string& other) { return obstacle(item, other).empty(); })) return;
    refuse(item, fmt::format("requires \"{}\", but {}", need.front(), obstacle(item, need.front())));
  }

  const ItemSlots& slots_;
  std::map<std::string, const ItemRules*> rules_;
};

}  // namespace

std::vector<ItemRules> resolve_item_rules(const std::vector<Item>& items, const model::PartRules& rules,
                                          const Pack* shipped) {
  const ItemSlots slots = slots_of_items(items, shipped);
  const model::NameList known(mapped(slots, [](const auto& entry) { return entry.first; }));
  const model::NameList own(mapped(items, &Item::name));
  std::vector<ItemRules> resolved(items.size());
  for (const model::PartRule& rule : rules.all()) {
    const std::vector<std::string> needed = names_matching(rule.needs, known);
    const std::vector<std::string> excluded = names_matching(rule.excludes, known);
    std::map<std::string, std::string> replacements;
    for (const model::Replacement& replacement : rule.replaces) {
      for (const auto& [item, by] : replacements_of(replacement, known, slots)) replacements[item] = by;
    }

    for (const std::size_t position : model::select_names({rule.pattern}, own, "part")) {
      ItemRules& item = resolved[position];
      for (const Name& slot : rule.hides) item.hidden_slots.insert(slot.text);
      for (const auto& [replaced, by] : replacements) item.replacements[replaced] = by;
      if (!rule.needs.empty()) item.needs.push_back(needed);
      item.excluded.insert(excluded.begin(), excluded.end());
      item.label.add(rule.label);
      item.listed = rule.listed.value_or(item.listed);
      item.chance = rule.chance.value_or(item.chance);
      if (!rule.hides.empty() || !rule.needs.empty() || !rule.excludes.empty()) item.origin = rule.pattern.origin;
    }
  }
  RuleChecker(items, resolved, slots).check();
  return resolved;
}

}  // namespace spritepipe::bake

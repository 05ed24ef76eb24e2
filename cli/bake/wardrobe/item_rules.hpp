#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "bake/wardrobe/items.hpp"

namespace spritepipe::bake {

/// What the rules under "parts" say of one item, with their patterns resolved to names.
struct ItemRules {
  std::set<std::string> hidden_slots{};
  std::map<std::string, std::string> replacements{};
  std::vector<std::vector<std::string>> needs{};  ///< Each is met by any one of its items.
  std::set<std::string> excluded{};
  model::ItemLabel label{};
  bool listed = true;
  double chance = 1;
  Origin origin{};  ///< Of the last rule that ties it to other items.
};

/// One for each item. `shipped` is the pack that an add-on is for, whose items its rules may name too.
/// Throws Failure for an unknown name, and for rules that contradict each other.
[[nodiscard]] std::vector<ItemRules> resolve_item_rules(const std::vector<Item>& items, const model::PartRules& rules,
                                                        const Pack* shipped);

}  // namespace spritepipe::bake

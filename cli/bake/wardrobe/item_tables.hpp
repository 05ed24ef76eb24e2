#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "bake/wardrobe/item_rules.hpp"
#include "bake/wardrobe/part_depths.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {

/// Writes the items' parts, colours, rules and depths, and then finds the parts that a project names.
class ItemTables {
 public:
  /// `resolved` has one entry for each item. Throws Failure, as do the other calls.
  ItemTables(PackBuilder& builder, const ProjectArt& art, const std::vector<Item>& items,
             const std::vector<ItemRules>& resolved, const model::PartRules& rules);

  /// Sets the parts that a body starts in: its own layers, and what it "wears".
  void add_default_parts(const model::Body& body, std::uint32_t body_id);
  void add_set(const model::PartSet& set);

 private:
  struct Choice {
    std::size_t item = 0;
    std::string color{};
  };

  void add_item(std::size_t number);
  void add_part(const Cut& cut, const std::vector<LayerAtDepth>& layers, const std::string& color);
  [[nodiscard]] std::pair<Name, std::string> without_color(const Name& name) const;
  [[nodiscard]] std::uint32_t part_of(const Choice& choice, const std::string& body, const Origin& origin) const;
  void refuse_clashes(const std::vector<Choice>& choices, const Origin& origin) const;

  PackBuilder& builder_;
  const ProjectArt& art_;
  const std::vector<Item>& items_;
  const std::vector<ItemRules>& resolved_;
  const model::PartRules& rules_;
  model::NameList names_;
  std::vector<std::uint32_t> first_parts_;  // Of each item.
};

}  // namespace spritepipe::bake

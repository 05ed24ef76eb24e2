#pragma once

#include <string>
#include <vector>

#include "model/import_options.hpp"

namespace spritepipe::model {

/// Whether a layer or tag is kept. `path` is its name after those of its groups, such as {"armour", "arms", "left"}.
/// A pattern may fit any one of these, or the path up to one (`armour/arms`): naming a group names all that is in it.
[[nodiscard]] bool passes(const NameFilter& filter, const std::vector<std::string>& path);

/// The second "idle" becomes "idle_2", or the next number that no other name has.
[[nodiscard]] std::vector<std::string> unique_names(std::vector<std::string> names);

template <class Named>
void make_names_unique(std::vector<Named>& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Named& item : items) names.push_back(item.name);
  names = unique_names(std::move(names));
  for (std::size_t i = 0; i < items.size(); ++i) items[i].name = std::move(names[i]);
}

}  // namespace spritepipe::model

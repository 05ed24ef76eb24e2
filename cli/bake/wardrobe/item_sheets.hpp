#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bake/bake.hpp"
#include "model/wardrobe_table.hpp"

namespace spritepipe::bake {

struct WardrobeFile {
  const model::Cell* cell = nullptr;
  std::shared_ptr<const IndexedSprite> art{};
};

/// All files of one item for the same bodies and piece, as one sprite with a set of layers for each colour.
struct ItemSheet {
  model::Cell cell{};  ///< With no colour and no clip.
  /// The first is shown while none is chosen. It is empty if it is the art that was saved with no colour in its path.
  std::vector<std::string> colors{};
  std::shared_ptr<const IndexedSprite> whole{};  ///< What goes into the pack.
  /// Only the first colour's layers, under the names that they have in the files. Parts are bound to this.
  std::shared_ptr<const IndexedSprite> plain{};

  /// What to add to the number of a layer of `plain` to reach that layer in a colour.
  [[nodiscard]] std::optional<std::uint32_t> layer_offset(const std::string& color) const;
};

/// What the rules under "parts" say about an item's missing colours.
[[nodiscard]] model::MissingColor missing_color_rule(const model::PartRules& rules, const std::string& item);

/// The way out of a missing colour, for a message.
[[nodiscard]] std::string missing_color_hint(const std::string& item);

/// Sorted by item. Reports colours that some animations lack, and copies whose frames are not those of the others.
[[nodiscard]] std::vector<ItemSheet> make_item_sheets(const std::vector<WardrobeFile>& files,
                                                      const model::PartRules& rules, int jobs,
                                                      Diagnostics& diagnostics);

}  // namespace spritepipe::bake

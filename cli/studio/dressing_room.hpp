// What the character creator offers for a figure, and what choosing it does. The figure must be a character.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "packs/figure.hpp"
#include "studio/ramps.hpp"

namespace spritepipe::studio {

struct ItemCard {
  PartId part{};
  std::string caption{};  ///< Its title, or else its name without the folders that all of the slot's items lie in.
  bool is_worn = false;
  bool is_allowed = true;
};

/// One of the worn item's own colours, or a ramp's variant for this slot alone. With neither, the item as drawn.
struct Swatch {
  std::string name{};
  std::vector<Color> shades{};
  PartId part{};
  PaletteId palette{};
  bool is_chosen = false;
};

struct Shelf {
  SlotId slot{};
  std::string worn{};  ///< The caption of what is in the slot, and its colour.
  bool is_of_the_body = false;
  std::vector<ItemCard> items{};
  std::vector<Swatch> swatches{};
};

/// Whether `name` holds each word of `query`, in any case.
[[nodiscard]] bool matches(std::string_view name, const std::string& query);

/// From the top slot down and then the body's own, with the items and colours that a search finds.
[[nodiscard]] std::vector<Shelf> shelves_for(const packs::Figure& figure, const Ramps& ramps, const std::string& query);

/// An item's full name, its rules, what would stand in its way, and its credits, a line each.
[[nodiscard]] std::vector<std::string> explain_item(const packs::Figure& figure, PartId item);

/// Puts an item on in the colour that its slot has, together with whatever it needs, and takes off whatever it
/// excludes. Returns a sentence about those others, or nothing.
std::string put_on(packs::Figure& figure, PartId item);
void choose_swatch(packs::Figure& figure, SlotId slot, const Swatch& swatch);

struct Thumbnail {
  packs::Figure figure;
  Rect focus{};  ///< Where the item is, from the pivot.
};

/// The figure in the item, holding still at a moment when the item shows.
[[nodiscard]] Thumbnail thumbnail_of(const packs::Figure& figure, PartId item);

}  // namespace spritepipe::studio

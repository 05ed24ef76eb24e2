#pragma once

#include <vector>

#include "packs/figure.hpp"
#include "studio/palette_editor.hpp"

namespace spritepipe::studio {

/// Draws figures in the editor's present colours, through the same run-time palettes that a game would use.
class LivePalettes {
 public:
  explicit LivePalettes(const Pack& pack);

  /// For making draw lists that `add` can fill.
  [[nodiscard]] const Palettes& palettes() const { return palettes_; }

  /// `first` comes before the palettes of the figure's slots, and those before the editor's swaps.
  void follow(const PaletteEditor& editor, const packs::Figure& figure, const std::vector<Swap>& first = {});

  /// One of the pack's palettes that belong to no ramp, laid over everything; or nothing.
  PaletteId whole;

  void add(DrawList& list, const packs::Figure& figure, const Placement& placement = {}) const;

 private:
  Pack pack_;
  Palettes palettes_;
  // One for each slot, since a ramp may reach only some; and last, one for plain sprites.
  std::vector<PaletteId> by_slot_;
};

}  // namespace spritepipe::studio

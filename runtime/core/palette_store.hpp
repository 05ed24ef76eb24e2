#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "spritepipe/palettes.hpp"

namespace spritepipe::detail {

// The id of a palette that was made at run time holds its index in this many low bits, and above them a generation,
// from 1. Baked ids lie below record::max_palettes, so the two kinds never collide.
inline constexpr std::uint32_t palette_index_bits = 20;

constexpr bool made_at_run_time(PaletteId id) { return id && id.index >> palette_index_bits != 0; }

// As Pack::find, but lets the ids of palettes made at run time pass.
inline PaletteId find_palette(const Pack& pack, Ref<PaletteId> palette) {
  return made_at_run_time(palette.id) ? palette.id : pack.find(palette);
}

struct StoredPalette {
  std::vector<Swap> swaps;
  Color overlay;
  std::uint32_t generation = 0;
  bool live = true;
  std::uint64_t changed = 0;  // The store's revision at the time.
};

class PaletteStore {
 public:
  PaletteStore(const Pack& pack, const PaletteStore* earlier);

  [[nodiscard]] const Pack& pack() const { return pack_; }
  // Goes up with every change.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  [[nodiscard]] const StoredPalette* find(PaletteId id) const;
  // As `find`, and marks the palette as changed.
  StoredPalette* edit(PaletteId id);
  // An empty palette, or nothing when all ids are in use.
  PaletteId create();
  void destroy(PaletteId id);

 private:
  Pack pack_;
  std::vector<StoredPalette> baked_;
  std::vector<StoredPalette> made_;
  std::vector<std::uint32_t> free_indices_;
  std::uint64_t revision_ = 0;
};

// What a source colour becomes: the first palette that swaps it counts, and then all overlays apply, the first on
// top. `base` gives an index map its colours; it may be null.
Color recolored(Color source, std::span<const StoredPalette* const> palettes, const StoredPalette* base);

}  // namespace spritepipe::detail

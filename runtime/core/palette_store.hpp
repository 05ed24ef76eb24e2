#pragma once

#include <array>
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

  // Each palette has a *number* that is fit for an index: the baked ones come first, and then the indices of those made
  // at run time, whatever their generation. `no_number` for an id that can never name a palette.
  static constexpr std::uint32_t no_number = 0xFFFFFFFF;
  [[nodiscard]] std::uint32_t number_of(PaletteId id) const;
  // Calls `visit(number)` for each palette that has changed since a revision, perhaps more than once.
  template <class Visit>
  void for_each_change(std::uint64_t since, Visit visit) const {
    const bool logged = revision_ - since <= change_log_.size();
    const std::size_t count = logged ? static_cast<std::size_t>(revision_ - since) : baked_.size() + made_.size();
    for (std::size_t step = 0; step < count; ++step) {
      const std::size_t number = logged ? change_log_[(revision_ - step) % change_log_.size()] : step;
      const StoredPalette& palette = number < baked_.size() ? baked_[number] : made_[number - baked_.size()];
      if (palette.changed > since) visit(static_cast<std::uint32_t>(number));
    }
  }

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
  // The numbers of the latest changes, by revision. Whoever has missed more looks at every palette, which is then rare.
  std::array<std::uint32_t, 256> change_log_{};
};

// What a source colour becomes: the first palette that swaps it counts, and then all overlays apply, the first on
// top. `base` gives an index map its colours; it may be null.
Color recolored(Color source, std::span<const StoredPalette* const> palettes, const StoredPalette* base);

}  // namespace spritepipe::detail

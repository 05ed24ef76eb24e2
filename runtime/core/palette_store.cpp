#include "core/palette_store.hpp"

#include <algorithm>

#include "core/blend.hpp"
#include "core/tables.hpp"

namespace spritepipe::detail {
namespace {

constexpr std::uint32_t most_made = 1U << palette_index_bits;
constexpr std::uint32_t last_generation = (record::none >> palette_index_bits) - 1;

// Applies the first palette that has a swap for `color`. An index map may have several entries of one colour, and a
// palette then has a swap for each, in order. `duplicate` says which of them this is; without one of its own, it takes
// the first.
Color apply_swaps(Color color, std::span<const StoredPalette* const> palettes, std::ptrdiff_t duplicate = 0) {
  for (const StoredPalette* palette : palettes) {
    const Swap* chosen = nullptr;
    std::ptrdiff_t seen = 0;
    for (const Swap& swap : palette->swaps) {
      if (swap.from.r != color.r || swap.from.g != color.g || swap.from.b != color.b) continue;
      const bool alpha_matches = swap.exact ? swap.from.a == color.a : color.a != 0;
      if (!alpha_matches) continue;
      if (seen == 0 || seen == duplicate) chosen = &swap;
      if (seen == duplicate) break;
      ++seen;
    }
    if (chosen == nullptr) continue;
    return chosen->exact ? chosen->to
                         : Color{chosen->to.r, chosen->to.g, chosen->to.b, multiply(chosen->to.a, color.a)};
  }
  return color;
}

// An index map keeps an index in its red channel. The base palette has one swap for each index, in order.
Color resolve_index_map(Color source, std::span<const StoredPalette* const> palettes, const StoredPalette& base) {
  if (source.r >= base.swaps.size()) return {};
  const auto entry = base.swaps.begin() + source.r;
  const auto duplicate =
      std::count_if(base.swaps.begin(), entry, [&](const Swap& other) { return other.to == entry->to; });
  Color color = apply_swaps(entry->to, palettes, duplicate);
  color.a = multiply(color.a, source.a);
  return color;
}

}  // namespace

PaletteStore::PaletteStore(const Pack& pack, const PaletteStore* earlier)
    : pack_(pack), baked_(pack.count(Kind::palette)) {
  for (std::uint32_t index = 0; index < baked_.size(); ++index) {
    const auto& palette = at<record::Palette>(pack, index);
    baked_[index].overlay = palette.overlay;
    for (std::uint32_t swap = palette.swaps.first; swap < palette.swaps.end(); ++swap) {
      const auto& stored = at<record::Swap>(pack, swap);
      baked_[index].swaps.push_back({stored.from, stored.to, stored.exact != 0});
    }
  }
  if (earlier == nullptr) return;
  made_ = earlier->made_;
  free_indices_ = earlier->free_indices_;
  revision_ = earlier->revision_;
}

std::uint32_t PaletteStore::number_of(PaletteId id) const {
  if (made_at_run_time(id)) return static_cast<std::uint32_t>(baked_.size()) + id.index % most_made;
  return id.index < baked_.size() ? id.index : no_number;
}

const StoredPalette* PaletteStore::find(PaletteId id) const {
  if (!made_at_run_time(id)) return id.index < baked_.size() ? &baked_[id.index] : nullptr;
  const std::uint32_t index = id.index % most_made;
  const bool current =
      index < made_.size() && made_[index].live && made_[index].generation == id.index >> palette_index_bits;
  return current ? &made_[index] : nullptr;
}

StoredPalette* PaletteStore::edit(PaletteId id) {
  auto* palette = const_cast<StoredPalette*>(find(id));
  if (palette == nullptr) return nullptr;
  palette->changed = ++revision_;
  change_log_[revision_ % change_log_.size()] = number_of(id);
  return palette;
}

PaletteId PaletteStore::create() {
  if (free_indices_.empty()) {
    if (made_.size() == most_made) return {};
    free_indices_.push_back(static_cast<std::uint32_t>(made_.size()));
    made_.emplace_back();
  }
  const std::uint32_t index = free_indices_.back();
  free_indices_.pop_back();
  StoredPalette& palette = made_[index];
  palette.swaps.clear();
  palette.overlay = {};
  palette.live = true;
  ++palette.generation;
  const PaletteId id{(palette.generation << palette_index_bits) | index};
  edit(id);
  return id;
}

void PaletteStore::destroy(PaletteId id) {
  StoredPalette* palette = edit(id);
  palette->live = false;
  // An index that has run out of generations is retired, so that no stale id ever comes back to life.
  if (palette->generation < last_generation) free_indices_.push_back(id.index % most_made);
}

Color recolored(Color source, std::span<const StoredPalette* const> palettes, const StoredPalette* base) {
  if (source.a == 0) return source;
  Color result = base != nullptr ? resolve_index_map(source, palettes, *base) : apply_swaps(source, palettes);
  for (auto palette = palettes.rbegin(); palette != palettes.rend(); ++palette)
    result = overlaid(result, (*palette)->overlay);
  return result.a == 0 ? Color{} : result;
}

}  // namespace spritepipe::detail

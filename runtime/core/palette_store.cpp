#include "core/palette_store.hpp"

#include <algorithm>

#include "core/blend.hpp"
#include "core/tables.hpp"

namespace spritepipe::detail {
namespace {

constexpr std::uint32_t slot_count = 1U << palette_slot_bits;
constexpr std::uint32_t last_generation = (record::none >> palette_slot_bits) - 1;

// Entries of an index map may be equal. `twin` counts the equal ones before this one; each has its own swap, in turn.
Color swapped(Color color, std::span<const StoredPalette* const> palettes, std::ptrdiff_t twin = 0) {
  for (const StoredPalette* palette : palettes) {
    const Swap* chosen = nullptr;
    std::ptrdiff_t seen = 0;
    for (const Swap& swap : palette->swaps) {
      if (swap.from.r != color.r || swap.from.g != color.g || swap.from.b != color.b) continue;
      if (swap.exact ? swap.from.a != color.a : color.a == 0) continue;
      if (seen == 0 || seen == twin) chosen = &swap;
      if (seen++ == twin) break;
    }
    if (chosen == nullptr) continue;
    return chosen->exact ? chosen->to
                         : Color{chosen->to.r, chosen->to.g, chosen->to.b, multiply(chosen->to.a, color.a)};
  }
  return color;
}

// The base palette has one swap for each index, in order.
Color looked_up(Color source, std::span<const StoredPalette* const> palettes, const StoredPalette& base) {
  if (source.r >= base.swaps.size()) return {};
  const auto entry = base.swaps.begin() + source.r;
  const auto twin = std::count_if(base.swaps.begin(), entry, [&](const Swap& other) { return other.to == entry->to; });
  Color color = swapped(entry->to, palettes, twin);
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
  free_slots_ = earlier->free_slots_;
  revision_ = earlier->revision_;
}

const StoredPalette* PaletteStore::find(PaletteId id) const {
  if (!made_at_run_time(id)) return id.index < baked_.size() ? &baked_[id.index] : nullptr;
  const std::uint32_t slot = id.index % slot_count;
  const bool current =
      slot < made_.size() && made_[slot].live && made_[slot].generation == id.index >> palette_slot_bits;
  return current ? &made_[slot] : nullptr;
}

StoredPalette* PaletteStore::edit(PaletteId id) {
  auto* palette = const_cast<StoredPalette*>(find(id));
  if (palette != nullptr) palette->changed = ++revision_;
  return palette;
}

PaletteId PaletteStore::create() {
  if (free_slots_.empty()) {
    if (made_.size() == slot_count) return {};
    free_slots_.push_back(static_cast<std::uint32_t>(made_.size()));
    made_.emplace_back();
  }
  const std::uint32_t slot = free_slots_.back();
  free_slots_.pop_back();
  StoredPalette& palette = made_[slot];
  palette.swaps.clear();
  palette.overlay = {};
  palette.live = true;
  palette.changed = ++revision_;
  return {++palette.generation << palette_slot_bits | slot};
}

void PaletteStore::destroy(PaletteId id) {
  StoredPalette* palette = edit(id);
  palette->live = false;
  // A slot that has run out of generations is retired, so that no stale id ever comes back to life.
  if (palette->generation < last_generation) free_slots_.push_back(id.index % slot_count);
}

Color recolored(Color source, std::span<const StoredPalette* const> palettes, const StoredPalette* base) {
  if (source.a == 0) return source;
  Color result = base != nullptr ? looked_up(source, palettes, *base) : swapped(source, palettes);
  for (auto palette = palettes.rbegin(); palette != palettes.rend(); ++palette)
    result = overlaid(result, (*palette)->overlay);
  return result.a == 0 ? Color{} : result;
}

}  // namespace spritepipe::detail

#include "spritepipe/palettes.hpp"

#include <vector>

#include "core/palette_store.hpp"
#include "core/tables.hpp"

namespace spritepipe {
namespace {

// A translucent entry stands for just that colour; an opaque one also covers its antialiased edges.
Swap swap_for(const RampEntry& entry, Color color) { return {entry.color, color, entry.color.a != 255}; }

// Entries of one colour have a swap each, in their order. Those that are lacking are added, and change nothing.
Swap& swap_of_entry(std::vector<Swap>& swaps, const Pack& pack, RampId ramp, std::uint32_t wanted) {
  const RampEntry entry = pack.ramp_entry(ramp, wanted);
  std::size_t next = 0;
  std::size_t found = 0;
  for (std::uint32_t index = 0; index < pack.ramp(ramp).entry_count; ++index) {
    if (pack.ramp_entry(ramp, index).color != entry.color) continue;
    while (next < swaps.size() && swaps[next].from != entry.color) ++next;
    if (next == swaps.size()) swaps.push_back(swap_for(entry, entry.color));
    if (index == wanted) found = next;
    ++next;
  }
  return swaps[found];
}

Status check_ramp(const Pack& pack, Ref<RampId> ramp, std::size_t color_count) {
  const RampId id = pack.find(ramp);
  if (!id) return detail::not_found(ramp);
  return color_count == pack.ramp(id).entry_count ? Status::ok : Status::invalid_argument;
}

}  // namespace

Color overlaid(Color color, Color overlay) noexcept {
  const auto channel = [&](int below, int above) {
    return static_cast<std::uint8_t>((below * (255 - overlay.a) + above * overlay.a + 127) / 255);
  };
  return {channel(color.r, overlay.r), channel(color.g, overlay.g), channel(color.b, overlay.b), color.a};
}

Palettes::Palettes(const Pack& pack) : store_(std::make_shared<detail::PaletteStore>(pack, nullptr)) {}

Palettes::Palettes(const Pack& pack, const Palettes& earlier)
    : store_(std::make_shared<detail::PaletteStore>(pack, earlier.store_.get())) {}

Result<PaletteId> Palettes::create(const PaletteDesc& desc) noexcept {
  const PaletteId id = store_->create();
  if (!id) return Status::full;
  update(id, desc);
  return id;
}

Result<PaletteId> Palettes::create(Ref<RampId> ramp, std::span<const Color> colors) noexcept {
  if (const Status status = check_ramp(store_->pack(), ramp, colors.size()); status != Status::ok) return status;
  Result<PaletteId> id = create({});
  if (id) update(*id, ramp, colors);
  return id;
}

Result<PaletteId> Palettes::clone(Ref<PaletteId> palette) noexcept {
  if (store_->find(detail::find_palette(store_->pack(), palette)) == nullptr) return detail::not_found(palette);
  return create(get(palette));
}

Status Palettes::update(Ref<PaletteId> palette, const PaletteDesc& desc) noexcept {
  detail::StoredPalette* stored = store_->edit(detail::find_palette(store_->pack(), palette));
  if (stored == nullptr) return detail::not_found(palette);
  // `desc` may be a view of this very palette, from `get`: so grow only when it cannot be, and copy forwards.
  if (desc.swaps.size() > stored->swaps.size()) stored->swaps.resize(desc.swaps.size());
  for (std::size_t index = 0; index < desc.swaps.size(); ++index) stored->swaps[index] = desc.swaps[index];
  stored->swaps.resize(desc.swaps.size());
  stored->overlay = desc.overlay;
  return Status::ok;
}

Status Palettes::update(Ref<PaletteId> palette, Ref<RampId> ramp, std::span<const Color> colors) noexcept {
  const Pack& pack = store_->pack();
  if (const Status status = check_ramp(pack, ramp, colors.size()); status != Status::ok) return status;
  detail::StoredPalette* stored = store_->edit(detail::find_palette(pack, palette));
  if (stored == nullptr) return detail::not_found(palette);
  const RampId id = pack.find(ramp);
  stored->swaps.resize(colors.size());
  for (std::uint32_t entry = 0; entry < colors.size(); ++entry)
    stored->swaps[entry] = swap_for(pack.ramp_entry(id, entry), colors[entry]);
  return Status::ok;
}

Status Palettes::set_entry(Ref<PaletteId> palette, Ref<RampId> ramp, NameView entry, Color color) noexcept {
  const Pack& pack = store_->pack();
  const RampId id = pack.find(ramp);
  if (!id) return detail::not_found(ramp);
  for (std::uint32_t index = 0; index < pack.ramp(id).entry_count; ++index) {
    if (pack.ramp_entry(id, index).name != entry) continue;
    detail::StoredPalette* stored = store_->edit(detail::find_palette(pack, palette));
    if (stored == nullptr) return detail::not_found(palette);
    swap_of_entry(stored->swaps, pack, id, index) = swap_for(pack.ramp_entry(id, index), color);
    return Status::ok;
  }
  return Status::unknown_name;
}

Status Palettes::destroy(PaletteId palette) noexcept {
  if (store_->find(palette) == nullptr) return Status::stale_handle;
  if (!detail::made_at_run_time(palette)) return Status::invalid_argument;
  store_->destroy(palette);
  return Status::ok;
}

bool Palettes::has(PaletteId palette) const noexcept { return store_->find(palette) != nullptr; }

PaletteDesc Palettes::get(Ref<PaletteId> palette) const noexcept {
  const detail::StoredPalette* stored = store_->find(detail::find_palette(store_->pack(), palette));
  return stored == nullptr ? PaletteDesc{} : PaletteDesc{stored->swaps, stored->overlay};
}

}  // namespace spritepipe

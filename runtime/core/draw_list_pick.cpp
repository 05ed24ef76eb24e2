// Questions about where things are drawn.

#include <algorithm>
#include <cmath>

#include "core/item_cels.hpp"
#include "core/sampler.hpp"
#include "core/style_map.hpp"

namespace spritepipe {
namespace {

// `entry` is an index into the list's LUT, shown by the item's quad of this number.
template <class State>
Picked owner_of(State& state, const detail::DrawItem& item, std::uint32_t number, std::uint32_t entry) {
  detail::ColoredLayer colored;
  std::uint32_t passed = 0;
  detail::ItemCels(state).each(item, [&](const detail::PlacedCel& placed) {
    if (passed <= number) colored = placed.colored;
    passed += detail::pieces_of(state.pack, placed.cel).count;
  });
  const bool is_sprite = item.kind == detail::DrawItem::Kind::sprite;
  const LayerId layer{is_sprite ? colored.source : state.part_layers[colored.source].layer};
  const PartId part = is_sprite ? PartId{} : state.part_layers[colored.source].part;
  const std::uint32_t source_row = detail::at<record::Layer>(state.pack, layer.index).row;
  return {item.id, layer, part, state.pack.lut()[source_row + entry - colored.row]};
}

// Where an item's quads are read for a world position, or nothing if its style shows nothing there.
template <class State>
std::optional<detail::Position> source_in(State& state, const detail::DrawItem& item, detail::Position world) {
  if (item.style == record::none) return world;
  const detail::StyleMap map(state.added_styles[item.style], item.scale);
  const detail::Position local = map.local_of(world);
  return map.is_dissolved(local) ? std::nullopt : map.source_of(local);
}

}  // namespace

std::optional<Picked> DrawList::pick(float x, float y) const noexcept { return pick_accepted(x, y, nullptr, nullptr); }

std::optional<Picked> DrawList::pick_accepted(float x, float y, bool (*accept)(void*, const Picked&),
                                              void* user) const noexcept {
  State& state = *state_;
  const Pages pages = state.pack.pages();
  if (pages.texels.empty()) return std::nullopt;
  state.write_quads();
  for (std::uint32_t rank = state.written; rank-- > 0;) {
    const detail::DrawItem& item = state.item_at(rank);
    if (item.is_shadow || item.tint.a == 0 || item.layers.count == 0) continue;
    const std::optional<detail::Position> source = source_in(state, item, {x, y});
    if (!source) continue;
    const std::uint32_t first = state.quad_starts[rank];
    for (std::uint32_t index = state.quad_starts[rank + 1]; index-- > first;) {
      const std::uint32_t entry = detail::Sampler(pages, state.quads[index]).entry_at(source->x, source->y);
      if (entry == detail::Sampler::nothing || lut()[entry].a == 0) continue;
      const Picked picked = owner_of(state, item, index - first, entry);
      if (accept == nullptr || accept(user, picked)) return picked;
    }
  }
  return std::nullopt;
}

Rect DrawList::last_bounds() const noexcept {
  State& state = *state_;
  if (!state.last_call_added) return {};
  const detail::DrawItem& item = state.items[state.items.size() - 1];
  // Its quads are written apart from the list's, which must stay where they are.
  state.quads.swap(state.measured_quads);
  const std::uint32_t count = state.write_item(item, 0);
  state.quads.swap(state.measured_quads);
  if (count == 0) return {};

  const QuadStyle style = item.style == record::none ? QuadStyle{} : state.added_styles[item.style];
  const detail::Extent extent =
      detail::StyleMap(style, item.scale).extent({state.measured_quads.data(), count}, style.outline.a != 0 ? 1 : 0);
  if (extent.empty()) return {};
  const auto whole = [](double value) { return static_cast<std::int32_t>(std::clamp<double>(value, -1e9, 1e9)); };
  const Point corner{whole(std::floor(extent.least.x)), whole(std::floor(extent.least.y))};
  return {corner.x, corner.y, whole(std::ceil(extent.most.x)) - corner.x, whole(std::ceil(extent.most.y)) - corner.y};
}

}  // namespace spritepipe

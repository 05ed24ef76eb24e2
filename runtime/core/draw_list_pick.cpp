#include "core/item_cels.hpp"
#include "core/sampler.hpp"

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

}  // namespace

std::optional<Picked> DrawList::pick(float x, float y) const noexcept {
  State& state = *state_;
  const Pages pages = state.pack.pages();
  if (pages.texels.empty()) return std::nullopt;
  state.write_quads();
  for (std::uint32_t rank = state.written; rank-- > 0;) {
    const std::uint32_t first = state.quad_starts[rank];
    for (std::uint32_t index = state.quad_starts[rank + 1]; index-- > first;) {
      const Quad& quad = state.quads[index];
      const std::uint32_t entry = detail::Sampler(pages, quad).entry_at(x, y);
      if (entry == detail::Sampler::nothing || quad.tint.a == 0 || lut()[entry].a == 0) continue;
      return owner_of(state, state.item_at(rank), index - first, entry);
    }
  }
  return std::nullopt;
}

}  // namespace spritepipe

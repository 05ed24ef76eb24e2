#include "spritepipe/draw_list.hpp"

#include <algorithm>

#include "core/draw_list_state.hpp"
#include "core/sampler.hpp"
#include "core/tables.hpp"

namespace spritepipe {

static_assert(sizeof(Quad) == 32);

DrawList::State::State(const std::shared_ptr<const detail::PaletteStore>& palettes)
    : pack(palettes->pack()),
      looks(palettes),
      strands(detail::table<record::Strand>(pack).size()),
      ranks(detail::table<record::SlotOrder>(pack).size()) {
  using detail::at;
  for (PartId part{0}; part.index < pack.count(Kind::part); ++part.index) {
    const record::Range range = at<record::Part>(pack, part.index).strands;
    for (std::uint32_t index = range.first; index < range.end(); ++index) {
      const auto& strand = at<record::Strand>(pack, index);
      const auto& layer = at<record::Layer>(pack, strand.layer);
      strands[index] = {strand.first_frame, at<record::Drawing>(pack, layer.drawing).cels, strand.place,
                        at<record::Sprite>(pack, layer.sprite).pivot, part};
    }
  }
  for (std::uint32_t order = 0; order < ranks.size(); ++order) {
    // From the top, so that the padding after a body's last slot does not count.
    const auto& places = at<record::SlotOrder>(pack, order).places;
    ranks[order].of_place.fill(max_slots);
    for (std::uint8_t rank = max_slots; rank-- > 0;) ranks[order].of_place[places[rank] % max_slots] = rank;
    ranks[order].usual = std::is_sorted(ranks[order].of_place.begin(), ranks[order].of_place.end());
  }
}

DrawList::DrawList(const Pack& pack) : DrawList(Palettes(pack)) {}
DrawList::DrawList(const Palettes& palettes) : state_(std::make_unique<State>(palettes.store_)) {}
DrawList::DrawList(DrawList&& other) noexcept = default;
DrawList& DrawList::operator=(DrawList&& other) noexcept = default;
DrawList::~DrawList() = default;

void DrawList::clear() noexcept {
  state_->quad_count = 0;
  state_->items.clear();
  state_->looks.start_frame();
}

std::span<const Quad> DrawList::quads() const noexcept { return {state_->quads.data(), state_->quad_count}; }
std::span<const Color> DrawList::lut() const noexcept { return state_->looks.lut(); }
std::uint64_t DrawList::lut_stamp() const noexcept { return state_->looks.stamp(); }
const Pack& DrawList::pack() const noexcept { return state_->pack; }

std::optional<Picked> DrawList::pick(float x, float y) const noexcept {
  const State& state = *state_;
  const Pages pages = state.pack.pages();
  if (pages.texels.empty()) return std::nullopt;
  for (auto item = state.items.rbegin(); item != state.items.rend(); ++item) {
    for (std::uint32_t number = item->quads.count; number-- > 0;) {
      const Quad& quad = state.quads[item->quads.first + number];
      const std::uint32_t entry = detail::Sampler(pages, quad).entry_at(x, y);
      if (entry == detail::Sampler::nothing || quad.tint.a == 0 || lut()[entry].a == 0) continue;

      const detail::Coat coat = state.looks.coats()[state.sources[item->first_source + number]];
      const LayerId layer{item->is_sprite ? coat.source : detail::at<record::Strand>(state.pack, coat.source).layer};
      const std::uint32_t source_row = detail::at<record::Layer>(state.pack, layer.index).row;
      return Picked{item->id, layer, item->is_sprite ? PartId{} : state.strands[coat.source].part,
                    lut()[source_row + entry - coat.row]};
    }
  }
  return std::nullopt;
}

}  // namespace spritepipe

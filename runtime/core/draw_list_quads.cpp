// Expands a draw list's items into quads, in one of two ways.
//
// The general way, `write_item`, walks from each layer to its cel and on to the cel's pieces, and applies the scale,
// the slot poses and the grouping of faded quads.
//
// The fast way, `write_plain_characters`, serves crowds. Apart from its position, tint and LUT row, the quad of a
// part's layer depends only on the pose and on mirroring. So those quads are built for every pose when the layer is
// first worn, and drawing it is one copy and three additions. What does not fit that pattern takes the general way.

#include <algorithm>

#include "core/hints.hpp"
#include "core/item_cels.hpp"
#include "core/sampler.hpp"

namespace spritepipe {
namespace {

Quad quad_of(const detail::DrawItem& item, const detail::PlacedCel& cel, const record::Piece& piece) {
  const std::int32_t left = piece.x - cel.pivot.x;
  const std::int32_t x = (cel.mirrored ? item.half_pivot - left - piece.width : left) + cel.offset.x;
  const std::int32_t y = piece.y - cel.pivot.y + cel.offset.y;
  const float scale = item.scale;
  return {item.x + static_cast<float>(x) * scale,
          item.y + static_cast<float>(y) * scale,
          piece.u,
          piece.v,
          piece.page,
          piece.width,
          piece.height,
          cel.colored.row + piece.palette,
          item.tint,
          piece.last_index,
          static_cast<std::uint8_t>(piece.flags ^ (cel.mirrored ? Quad::flip_x : 0)),
          item.scale};
}

SPRITEPIPE_COLD void grow_quads(std::vector<Quad>& quads, std::size_t size) { quads.resize(size); }

Quad* room_for(std::vector<Quad>& quads, std::size_t first, std::size_t count) {
  if (first + count > quads.size()) grow_quads(quads, 2 * (first + count));
  return quads.data() + first;
}

void move_quads(std::span<Quad> quads, const detail::DrawItem& item, const SlotPose& pose) {
  const detail::Rotation turn(pose.angle);
  const double scale = item.scale;
  const double joint_x = item.x + pose.joint.x * scale;
  const double joint_y = item.y + pose.joint.y * scale;
  for (Quad& quad : quads) {
    const double x = quad.x - joint_x;
    const double y = quad.y - joint_y;
    quad.x = static_cast<float>(joint_x + turn.x_of(x, y) + pose.offset.x * scale);
    quad.y = static_cast<float>(joint_y + turn.y_of(x, y) + pose.offset.y * scale);
    quad.angle = pose.angle;
  }
}

// Marks the quads of a faded item as one group, so that a body does not show through its armour.
void group_quads(std::span<Quad> quads) {
  constexpr std::size_t largest = 256;  // A quad counts its neighbours in a byte.
  for (std::size_t index = 0; index < quads.size(); ++index) {
    const std::size_t below = index % largest;
    quads[index].group_below = static_cast<std::uint8_t>(below);
    quads[index].group_above = static_cast<std::uint8_t>(std::min(largest - below, quads.size() - index) - 1);
  }
}

// A prebuilt quad's `scale` doubles as the number of its cel's pieces: 0 is an empty cel, 1 is the usual case and also
// the right scale, and this value stands for any more.
constexpr std::uint8_t several_pieces = 2;

// Does nothing once the memory that is set aside for prebuilt quads is used up.
template <class State>
SPRITEPIPE_COLD void prebuild_quads(State& state, std::uint32_t index) {
  const detail::PartLayerInfo& part_layer = state.part_layers[index];
  // 8 MiB. It bounds a list's memory however large the wardrobe is; layers beyond it are drawn the general way.
  constexpr std::size_t most = (std::size_t{8} << 20) / sizeof(Quad);
  if (state.prebuilt_quads.size() + 2 * std::size_t{part_layer.pose_count} > most) return;
  const auto first = static_cast<std::uint32_t>(state.prebuilt_quads.size());
  state.first_prebuilt[index] = first;
  grow_quads(state.prebuilt_quads, first + 2 * std::size_t{part_layer.pose_count});
  for (std::uint32_t pose = 0; pose < part_layer.pose_count; ++pose) {
    const std::uint32_t frame = detail::at<record::PoseFrame>(state.pack, part_layer.first_frame + pose).frame;
    const record::Range pieces =
        frame < part_layer.cels.count ? detail::pieces_of(state.pack, part_layer.cels.first + frame) : record::Range{};
    for (const bool mirrored : {false, true}) {
      const record::Piece piece =
          pieces.count > 0 ? detail::at<record::Piece>(state.pack, pieces.first) : record::Piece{};
      Quad& quad = state.prebuilt_quads[first + 2 * pose + (mirrored ? 1 : 0)];
      quad = quad_of({}, {.pivot = part_layer.pivot, .mirrored = mirrored}, piece);
      quad.scale = static_cast<std::uint8_t>(std::min<std::uint32_t>(pieces.count, several_pieces));
    }
  }
}

// The fast way, for opaque characters on one channel, at their own size and in their usual order. It writes the items
// from `rank` on, and returns the rank of the first that it cannot write. It calls nothing, so that all the arrays'
// addresses stay in registers.
template <class State>
SPRITEPIPE_NOINLINE std::uint32_t write_plain_characters(State& state, std::uint32_t rank) {
  const std::span<const std::uint64_t> order(state.order.data(), state.order.size());
  const detail::DrawItem* const items = state.items.data();
  const detail::ColoredLayer* const layers = state.appearances.layers();
  const detail::SlotRanks* const ranks = state.ranks.data();
  const std::uint32_t* const first_prebuilt = state.first_prebuilt.data();
  const Quad* const prebuilt_quads = state.prebuilt_quads.data();
  std::uint32_t* const starts = state.quad_starts.data();
  const std::span<Quad> quads = state.quads;
  const auto item_at = [&](std::size_t place) { return items + static_cast<std::uint32_t>(order[place]); };
  Quad* next = quads.data() + starts[rank];
  for (; rank < order.size(); ++rank) {
    // After a sort the items lie all over memory, so they are fetched ahead. An item is fetched twice as far ahead as
    // its layers, because their address is read from it.
    constexpr std::size_t ahead = 8;
    if (rank + 2 * ahead < order.size()) {
      detail::prefetch(item_at(rank + 2 * ahead));
      detail::prefetch(&item_at(rank + 2 * ahead)->is_shadow);
      detail::prefetch(layers + item_at(rank + ahead)->layers.first);
      detail::prefetch(layers + item_at(rank + ahead)->layers.end());
    }
    const detail::DrawItem& item = *item_at(rank);
    const bool is_plain = item.kind == detail::DrawItem::Kind::character && item.scale == 1 && item.tint.a == 255 &&
                          ranks[item.order].usual;
    if (!is_plain || starts[rank] + item.layers.count > quads.size()) return rank;
    const std::uint32_t variant = 2 * item.frame + item.mirrored;
    const float x = item.x + static_cast<float>(item.mirrored & item.half_pivot);
    const float y = item.y;
    const auto tint = std::bit_cast<std::uint32_t>(item.tint);  // As one word, or it is stored a byte at a time.
    for (const detail::ColoredLayer colored : std::span(layers + item.layers.first, item.layers.count)) {
      if (first_prebuilt[colored.source] == record::none) return rank;
      const Quad& prebuilt = prebuilt_quads[first_prebuilt[colored.source] + variant];
      if (prebuilt.scale == several_pieces) return rank;
      if (prebuilt.scale == 0) continue;
      const float left = prebuilt.x + x;
      const float top = prebuilt.y + y;
      const std::uint32_t palette = prebuilt.palette + colored.row;
      *next = prebuilt;
      next->x = left;
      next->y = top;
      next->palette = palette;
      next->tint = std::bit_cast<Color>(tint);
      ++next;
    }
    starts[rank + 1] = static_cast<std::uint32_t>(next - quads.data());
  }
  return rank;
}

// Lets the next character that wears these layers take the fast way.
template <class State>
void prebuild_layers(State& state, const detail::DrawItem& item) {
  for (const detail::ColoredLayer colored :
       std::span(state.appearances.layers() + item.layers.first, item.layers.count)) {
    if (state.first_prebuilt[colored.source] == record::none) prebuild_quads(state, colored.source);
  }
}

template <class State>
void write_styles(State& state) {
  constexpr std::uint32_t ahead = 8;
  for (std::uint32_t rank = state.written; rank < state.order.size(); ++rank) {
    if (rank + 2 * ahead < state.order.size()) {
      detail::prefetch(&state.item_at(rank + 2 * ahead).style);
      const std::uint32_t later = std::min(state.item_at(rank + ahead).style, state.added_styles.size() - 1);
      detail::prefetch(&state.added_styles[later]);
      detail::prefetch(&state.added_styles[later].growth);
    }
    const std::uint32_t index = state.item_at(rank).style;
    const std::uint32_t count = state.quad_starts[rank + 1] - state.quad_starts[rank];
    if (index == record::none || count == 0) continue;
    QuadStyle& style = state.styles.extend();
    style = state.added_styles[index];
    style.first_quad = state.quad_starts[rank];
    style.quad_count = count;
  }
}

}  // namespace

std::uint32_t DrawList::State::write_item(const detail::DrawItem& item, std::uint32_t first) {
  std::uint32_t end = first;
  detail::ItemCels(*this).each(item, [&](const detail::PlacedCel& cel) {
    const record::Range pieces = detail::pieces_of(pack, cel.cel);
    const std::span room(room_for(quads, end, pieces.count), pieces.count);
    for (std::uint32_t index = 0; index < pieces.count; ++index) {
      room[index] = quad_of(item, cel, detail::at<record::Piece>(pack, pieces.first + index));
    }
    if (cel.pose != nullptr) move_quads(room, item, *cel.pose);
    end += pieces.count;
  });
  if (item.tint.a != 255) group_quads(std::span(quads).subspan(first, end - first));
  return end;
}

void DrawList::State::write_quads() {
  if (written == 0) styles.clear();
  if (quad_starts.size() <= order.size()) quad_starts.resize(2 * std::size_t{order.size()});
  for (std::uint32_t rank = written; rank < order.size(); ++rank) {
    rank = write_plain_characters(*this, rank);
    if (rank == order.size()) break;
    const detail::DrawItem& item = item_at(rank);
    if (item.kind == detail::DrawItem::Kind::character) prebuild_layers(*this, item);
    quad_starts[rank + 1] = write_item(item, quad_starts[rank]);
  }
  if (added_styles.size() > 0) write_styles(*this);
  written = order.size();
}

std::span<const QuadStyle> DrawList::styles() const noexcept {
  state_->write_quads();
  return {state_->styles.data(), state_->styles.size()};
}

std::span<const Quad> DrawList::quads() const noexcept {
  state_->write_quads();
  return {state_->quads.data(), state_->quad_starts[state_->written]};
}

}  // namespace spritepipe

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "core/item_cels.hpp"
#include "core/prefetch.hpp"
#include "core/sampler.hpp"

namespace spritepipe {
namespace {

class QuadWriter {
 public:
  QuadWriter(const Pack& pack, std::vector<Quad>& quads, std::uint32_t first)
      : quads_(quads),
        cels_(detail::table<record::Cel>(pack)),
        pieces_(detail::table<record::Piece>(pack)),
        next_(quads.data() + first),
        limit_(quads.data() + quads.size()) {}

  [[nodiscard]] std::uint32_t end() const { return static_cast<std::uint32_t>(next_ - quads_.data()); }

  void write(const detail::DrawItem& item, const detail::PlacedCel& cel) {
    static_assert(offsetof(Quad, palette) - offsetof(Quad, u) == 8 && offsetof(Quad, last_index) == 24);
    static_assert(offsetof(record::Piece, palette) - offsetof(record::Piece, u) == 8);
    const std::uint32_t last = cels_[cel.cel + 1].first_piece;
    // No branch on the facing: in a sorted crowd it is as good as random.
    const std::int32_t turned = cel.mirrored ? -1 : 0;
    const float scale = item.scale;
    for (std::uint32_t index = cels_[cel.cel].first_piece; index < last; ++index) {
      if (next_ == limit_) grow();
      const record::Piece& piece = pieces_[index];
      const std::int32_t left = piece.x - cel.pivot.x;
      const std::int32_t x = left + (turned & (item.half_pivot - 2 * left - piece.width)) + cel.offset.x;
      const std::int32_t y = piece.y - cel.pivot.y + cel.offset.y;
      const auto flags = static_cast<std::uint32_t>(piece.flags ^ (turned & Quad::flip_x));
      const std::uint64_t rest = piece.last_index | flags << 16 | std::uint32_t{item.scale} << 24;

      Quad& quad = *next_++;
      quad.x = item.x + static_cast<float>(x) * scale;
      quad.y = item.y + static_cast<float>(y) * scale;
      quad.palette = cel.coat.row + piece.palette;
      quad.tint = item.tint;
      auto* bytes = reinterpret_cast<std::byte*>(&quad);
      std::memcpy(bytes + offsetof(Quad, u), reinterpret_cast<const std::byte*>(&piece) + offsetof(record::Piece, u),
                  8);
      std::memcpy(bytes + offsetof(Quad, last_index), &rest, sizeof rest);
    }
  }

 private:
  void grow() {
    const std::uint32_t used = end();
    quads_.resize(2 * std::size_t{used} + 64);
    next_ = quads_.data() + used;
    limit_ = quads_.data() + quads_.size();
  }

  std::vector<Quad>& quads_;
  const detail::Table<record::Cel> cels_;
  const detail::Table<record::Piece> pieces_;
  Quad* next_;
  Quad* limit_;
};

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

void group_quads(std::span<Quad> quads) {
  constexpr std::size_t largest = 256;
  for (std::size_t index = 0; index < quads.size(); ++index) {
    const std::size_t below = index % largest;
    quads[index].group_below = static_cast<std::uint8_t>(below);
    quads[index].group_above = static_cast<std::uint8_t>(std::min(largest - below, quads.size() - index) - 1);
  }
}

// These write from `quad_starts[rank]` on.

template <class State>
void write_item(State& state, std::uint32_t rank) {
  const detail::DrawItem& item = state.item_at(rank);
  QuadWriter writer(state.pack, state.quads, state.quad_starts[rank]);
  const auto written_from = [&](std::uint32_t first) {
    return std::span(state.quads).subspan(first, writer.end() - first);
  };
  detail::ItemCels(state).of_any(item, [&](const detail::PlacedCel& cel) {
    const std::uint32_t first = writer.end();
    writer.write(item, cel);
    if (cel.pose != nullptr) move_quads(written_from(first), item, *cel.pose);
  });
  if (item.tint.a != 255) group_quads(written_from(state.quad_starts[rank]));
  state.quad_starts[rank + 1] = writer.end();
}

// Returns the rank of the first item that needs more than this does.
template <class State>
std::uint32_t write_crowd(State& state, std::uint32_t rank) {
  constexpr std::uint32_t ahead = 8;
  const detail::ItemCels cels(state);
  QuadWriter writer(state.pack, state.quads, state.quad_starts[rank]);
  for (const std::uint32_t count = state.order.size(); rank < count; ++rank) {
    if (rank + 2 * ahead < count) {
      detail::prefetch(&state.item_at(rank + 2 * ahead));
      const record::Range coats = state.item_at(rank + ahead).coats;
      detail::prefetch(state.looks.coats() + coats.first);
      detail::prefetch(state.looks.coats() + coats.end());
    }
    const detail::DrawItem item = state.item_at(rank);
    if (!cels.is_plain_character(item) || item.tint.a != 255) break;
    cels.of_plain_character(item, [&](const detail::PlacedCel& cel) { writer.write(item, cel); });
    state.quad_starts[rank + 1] = writer.end();
  }
  return rank;
}

}  // namespace

void DrawList::State::write_quads() {
  if (quad_starts.size() <= order.size()) quad_starts.resize(2 * std::size_t{order.size()});
  while (written < order.size()) {
    written = write_crowd(*this, written);
    if (written < order.size()) write_item(*this, written++);
  }
}

std::span<const Quad> DrawList::quads() const noexcept {
  state_->write_quads();
  return {state_->quads.data(), state_->quad_starts[state_->written]};
}

}  // namespace spritepipe

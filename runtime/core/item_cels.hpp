#pragma once

#include "core/draw_list_state.hpp"

namespace spritepipe::detail {

// One cel of a draw list's item.
struct PlacedCel {
  std::uint32_t cel = 0;
  Coat coat{};
  Point pivot{};   // On the cel's canvas.
  Point offset{};  // From the item's pivot.
  bool mirrored = false;
  const SlotPose* pose = nullptr;
};

inline record::Range pieces_of(const Pack& pack, std::uint32_t cel) {
  const std::uint32_t first = at<record::Cel>(pack, cel).first_piece;
  return {first, at<record::Cel>(pack, cel + 1).first_piece - first};
}

// Finds the cels of items, bottom to top. `State` is DrawList's.
template <class State>
class ItemCels {
 public:
  explicit ItemCels(State& state)
      : state_(state),
        coats_(state.looks.coats()),
        strands_(state.strands.data()),
        frames_(table<record::PoseFrame>(state.pack)) {}

  template <class Visit>
  void each(const DrawItem& item, Visit&& visit) const {
    const bool is_sprite = item.kind == DrawItem::Kind::sprite;
    if (!is_sprite) order_coats(item);
    for (std::uint32_t rank = 0; rank < item.coats.count; ++rank) {
      const PlacedCel found = is_sprite ? sprite_cel(item, rank) : character_cel(item, state_.coat_order[rank]);
      if (found.cel != record::none) visit(found);
    }
  }

 private:
  [[nodiscard]] PlacedCel sprite_cel(const DrawItem& item, std::uint32_t rank) const {
    const Pack& pack = state_.pack;
    const std::uint32_t place =
        item.order == record::none ? rank : layer_at_rank(pack, at<record::Sprite>(pack, item.order), item.frame, rank);
    if (place >= item.coats.count) return {record::none};
    const Coat coat = coats_[item.coats.first + place];
    const auto& layer = at<record::Layer>(pack, coat.source);
    return {at<record::Drawing>(pack, layer.drawing).cels.first + item.frame,
            coat,
            at<record::Sprite>(pack, layer.sprite).pivot,
            {},
            item.mirrored};
  }

  [[nodiscard]] PlacedCel character_cel(const DrawItem& item, std::uint32_t coat) const {
    const StrandFacts& strand = strands_[coats_[coat].source];
    Pose pose{.showing = true, .mirrored = item.mirrored, .index = item.frame};
    const SlotPose* moved = nullptr;
    if (item.kind == DrawItem::Kind::composed_character) {
      const Composition& composition = state_.compositions[item.frame];
      pose = composition.shown[composition.channel_of_place[strand.place]];
      if (strand.place < composition.slot_poses.count) {
        moved = &state_.slot_poses[composition.slot_poses.first + strand.place];
      }
    }
    const std::uint32_t frame = frames_[strand.first_frame + pose.index].frame;
    if (!pose.showing || frame >= strand.cels.count) return {record::none};
    return {strand.cels.first + frame, coats_[coat], strand.pivot, pose.offset, pose.mirrored, moved};
  }

  // By the frame's own slot order. They are nearly sorted already.
  void order_coats(const DrawItem& item) const {
    std::vector<std::uint32_t>& order = state_.coat_order;
    if (order.size() < item.coats.count) order.resize(item.coats.count);
    const SlotRanks& ranks = state_.ranks[item.order];
    const auto rank_of = [&](std::uint32_t coat) { return ranks.of_place[strands_[coats_[coat].source].place]; };
    for (std::uint32_t count = 0; count < item.coats.count; ++count) {
      const std::uint32_t coat = item.coats.first + count;
      std::uint32_t place = count;
      for (; place > 0 && rank_of(order[place - 1]) > rank_of(coat); --place) order[place] = order[place - 1];
      order[place] = coat;
    }
  }

  State& state_;
  const Coat* coats_;
  const StrandFacts* strands_;
  Table<record::PoseFrame> frames_;
};

}  // namespace spritepipe::detail

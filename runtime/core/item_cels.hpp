#pragma once

#include "core/draw_list_state.hpp"

namespace spritepipe::detail {

// One cel of a draw list's item.
struct PlacedCel {
  std::uint32_t cel = 0;
  ColoredLayer colored{};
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
        layers_(state.appearances.layers()),
        part_layers_(state.part_layers.data()),
        frames_(table<record::PoseFrame>(state.pack)) {}

  template <class Visit>
  void each(const DrawItem& item, Visit&& visit) const {
    const bool is_sprite = item.kind == DrawItem::Kind::sprite;
    if (!is_sprite) order_layers(item);
    for (std::uint32_t rank = 0; rank < item.layers.count; ++rank) {
      const PlacedCel found = is_sprite ? sprite_cel(item, rank) : character_cel(item, state_.layer_order[rank]);
      if (found.cel != record::none) visit(found);
    }
  }

 private:
  [[nodiscard]] PlacedCel sprite_cel(const DrawItem& item, std::uint32_t rank) const {
    const Pack& pack = state_.pack;
    const std::uint32_t index =
        item.order == record::none ? rank : layer_at_rank(pack, at<record::Sprite>(pack, item.order), item.frame, rank);
    if (index >= item.layers.count) return {record::none};
    const ColoredLayer colored = layers_[item.layers.first + index];
    const auto& layer = at<record::Layer>(pack, colored.source);
    return {at<record::Drawing>(pack, layer.drawing).cels.first + item.frame,
            colored,
            at<record::Sprite>(pack, layer.sprite).pivot,
            {},
            item.mirrored};
  }

  [[nodiscard]] PlacedCel character_cel(const DrawItem& item, std::uint32_t colored) const {
    const PartLayerInfo& part_layer = part_layers_[layers_[colored].source];
    ChannelPose pose{.showing = true, .mirrored = item.mirrored, .index = item.frame};
    const SlotPose* moved = nullptr;
    if (item.kind == DrawItem::Kind::composed_character) {
      const Composition& composition = state_.compositions[item.frame];
      pose = composition.shown[composition.channel_of_place[part_layer.place]];
      if (part_layer.place < composition.slot_poses.count) {
        moved = &state_.slot_poses[composition.slot_poses.first + part_layer.place];
      }
    }
    const std::uint32_t frame = frames_[part_layer.first_frame + pose.index].frame;
    if (!pose.showing || frame >= part_layer.cels.count) return {record::none};
    return {part_layer.cels.first + frame, layers_[colored], part_layer.pivot, pose.offset, pose.mirrored, moved};
  }

  // Sorts by the frame's own slot order. An insertion sort suits, because the layers are nearly sorted already.
  void order_layers(const DrawItem& item) const {
    std::vector<std::uint32_t>& order = state_.layer_order;
    if (order.size() < item.layers.count) order.resize(item.layers.count);
    const SlotRanks& ranks = state_.ranks[item.order];
    const auto rank_of = [&](std::uint32_t colored) {
      return ranks.of_place[part_layers_[layers_[colored].source].drawn_at];
    };
    for (std::uint32_t count = 0; count < item.layers.count; ++count) {
      const std::uint32_t colored = item.layers.first + count;
      std::uint32_t gap = count;
      while (gap > 0 && rank_of(order[gap - 1]) > rank_of(colored)) {
        order[gap] = order[gap - 1];
        --gap;
      }
      order[gap] = colored;
    }
  }

  State& state_;
  const ColoredLayer* layers_;
  const PartLayerInfo* part_layers_;
  Table<record::PoseFrame> frames_;
};

}  // namespace spritepipe::detail

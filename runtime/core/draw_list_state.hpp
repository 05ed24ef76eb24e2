#pragma once

// A draw list works in three stages, so that the costly one comes last and runs once:
// 1. `add` stores one small item for a sprite or character, and one sort key (draw_list_add.cpp).
// 2. `sort` orders the keys by depth, and moves nothing else (draw_list_sort.cpp).
// 3. `quads` expands the items into quads, in that order (draw_list_quads.cpp).
//
// An item that is transformed, blended or has an effect gives the same quads as a plain one, and a QuadStyle beside
// them (draw_list_style.cpp). A shadow is an item of its own.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/appearance_cache.hpp"
#include "core/character_state.hpp"
#include "core/hints.hpp"
#include "core/records.hpp"
#include "spritepipe/draw_list.hpp"

namespace spritepipe {
namespace detail {

// One sprite or character in a draw list.
struct DrawItem {
  enum class Kind : std::uint8_t { sprite, character, composed_character };

  float x = 0;
  float y = 0;
  Color tint{};
  std::uint32_t id = 0;
  record::Range layers{};              // ColoredLayer, in the appearance cache.
  std::uint32_t frame = 0;             // A sprite's frame, a character's pose, or a composed character's Composition.
  std::uint32_t order = 0;             // The Sprite whose layer order counts, or none; for characters, a SlotOrder.
  std::uint32_t style = record::none;  // In `added_styles`.
  std::uint8_t scale = 1;
  Kind kind = Kind::sprite;
  bool mirrored = false;
  bool half_pivot = false;
  bool is_shadow = false;
};

// The part of the world in which items are kept.
struct KeptArea {
  bool is_limited = false;
  float middle_x = 0;
  float middle_y = 0;
  float half_width = 0;
  float half_height = 0;
};

// A character whose slots follow several channels, or are moved one by one.
struct Composition {
  std::array<ChannelPose, max_channels> shown{};
  std::array<std::uint8_t, max_slots> channel_of_place{};
  record::Range slot_poses{};
};

// A slice that is drawn at another size. The rectangles are in pixels from the sprite's pivot.
struct NineSlice {
  Rect bounds;
  Rect center;
  Size size;
};

// What drawing needs of one layer of a part (a record::PartLayer), gathered from four tables.
struct PartLayerInfo {
  std::uint32_t first_frame = 0;  // PoseFrame
  record::Range cels{};
  std::uint16_t place = 0;
  std::uint16_t drawn_at = 0;  // The place that decides its rank.
  Point pivot{};
  PartId part{};
  std::uint32_t layer = 0;
  std::uint32_t pose_count = 0;
};

// What drawing needs of a record::View, gathered from four tables.
struct ViewInfo {
  std::uint32_t from = 0;  // The clip's first frame.
  std::uint32_t frame_count = 0;
  std::uint32_t first_pose = 0;
  std::uint32_t first_order = 0;  // FrameOrder
  bool mirrored = false;
  bool half_pivot = false;
};

// What drawing needs of a body.
struct BodyDrawInfo {
  record::Range views{};
  float reach = 0;  // How far from the pivot its wardrobe may draw, along either axis.
};

// A slot order turned inside out: for each slot, how many lie beneath it.
struct SlotRanks {
  std::array<std::uint8_t, max_slots> of_place{};
  bool usual = true;  // The ranks rise with the places.
};

// An integer that sorts as the float does. The bits of positive floats rise with their value and those of negative
// ones fall, so the first get the top bit set and the second are inverted.
inline std::uint32_t depth_key(float depth) {
  constexpr std::uint32_t sign_bit = 0x80000000;
  const auto bits = std::bit_cast<std::uint32_t>(depth + 0.0F);  // Adding zero turns -0 into +0.
  return (bits & sign_bit) != 0 ? ~bits : bits | sign_bit;
}

// How far from the pivot a sprite may draw, mirrored or not, along either axis.
inline float reach_of(const record::Sprite& sprite) {
  const auto along = [](std::int32_t pivot, std::int32_t size) { return std::max(pivot, size - pivot); };
  const std::int32_t reach =
      std::max(along(sprite.pivot.x, sprite.canvas.width), along(sprite.pivot.y, sprite.canvas.height));
  return static_cast<float>(reach + 1);
}

// A vector that keeps its elements when it is cleared, so that adding writes each element once and calls nothing.
template <class T>
class ReusedVector {
 public:
  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] T* data() { return storage_.data(); }
  T& operator[](std::uint32_t index) { return storage_[index]; }

  void clear() { size_ = 0; }
  // The new element holds whatever was there before.
  T& extend() {
    if (size_ == capacity_) grow();
    return storage_[size_++];
  }

 private:
  SPRITEPIPE_COLD void grow() {
    capacity_ = 2 * capacity_ + 16;
    storage_.resize(capacity_);
  }

  std::vector<T> storage_;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = 0;
};

}  // namespace detail

struct DrawList::State {
  explicit State(const std::shared_ptr<const detail::PaletteStore>& palettes);

  const detail::DrawItem& item_at(std::uint32_t rank) { return items[static_cast<std::uint32_t>(order[rank])]; }

  // Brings `quads`, `quad_starts` and `styles` up to date.
  void write_quads();
  // Writes an item's quads from `first` on, the general way, and returns their end.
  std::uint32_t write_item(const detail::DrawItem& item, std::uint32_t first);

  // Adds a frame of a sprite. `stretch` is null but for a 9-slice.
  Status add_sprite(SpriteId sprite, std::uint32_t frame, const Placement& placement, const SpriteOptions& options,
                    const detail::NineSlice* stretch);
  // Gives the last item the style that its placement asks for, and puts its shadow behind it.
  void style_last_item(const Placement& placement, const detail::NineSlice* stretch);

  Pack pack;
  detail::AppearanceCache appearances;
  std::vector<detail::PartLayerInfo> part_layers;
  std::vector<detail::SlotRanks> ranks;  // For each SlotOrder.
  std::vector<detail::BodyDrawInfo> bodies;
  std::vector<detail::ViewInfo> views;
  std::vector<std::uint16_t> clip_tags;  // As `tag_of_clip` gives them, or 0 until one is needed.

  detail::ReusedVector<detail::DrawItem> items;
  detail::ReusedVector<std::uint64_t> order;  // Back to front: an item's depth key above its index.
  std::vector<detail::Composition> compositions;
  std::vector<SlotPose> slot_poses;
  detail::ReusedVector<QuadStyle> added_styles;  // In the order of adding, and not yet with their quads.
  detail::KeptArea kept;
  bool has_groups = false;
  bool last_call_added = false;
  std::uintptr_t last_character = 0;  // Its address.

  std::uint32_t written = 0;                  // How many of `order` have their quads.
  std::vector<std::uint32_t> quad_starts{0};  // For each of those, and for the next.
  std::vector<Quad> quads;                    // Never shrinks.
  detail::ReusedVector<QuadStyle> styles;

  // For each pose of a part's layer, plain and mirrored, its quad at the origin. See draw_list_quads.cpp.
  std::vector<Quad> prebuilt_quads;
  std::vector<std::uint32_t> first_prebuilt;  // For each part layer, or none until a plain character has worn it.

  // Scratch space.
  std::vector<Quad> measured_quads;
  detail::Composition next_composition;
  std::vector<std::uint32_t> layer_order;
  std::vector<std::uint64_t> sort_scratch;
};

}  // namespace spritepipe

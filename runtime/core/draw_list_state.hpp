#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/character_state.hpp"
#include "core/look_cache.hpp"
#include "core/records.hpp"
#include "spritepipe/draw_list.hpp"

namespace spritepipe {
namespace detail {

// One sprite or character in a draw list. Its quads are written only when they are asked for, so that a sort moves
// eight bytes for each item and no quads.
struct DrawItem {
  enum class Kind : std::uint8_t { sprite, character, composed_character };

  float x = 0;
  float y = 0;
  Color tint{};
  std::uint32_t id = 0;
  record::Range coats{};
  std::uint32_t frame = 0;  // A sprite's frame, a character's pose, or a composed character's Composition.
  std::uint32_t order = 0;  // The Sprite whose layer order counts, or none; for characters, a SlotOrder.
  std::uint8_t scale = 1;
  Kind kind = Kind::sprite;
  bool mirrored = false;
  bool half_pivot = false;
};

// A character whose slots follow several channels, or are moved one by one.
struct Composition {
  std::array<Pose, max_channels> shown{};
  std::array<std::uint8_t, max_slots> channel_of_place{};
  record::Range slot_poses{};
};

// What drawing needs of a strand, gathered from four tables.
struct StrandFacts {
  std::uint32_t first_frame = 0;  // PoseFrame
  record::Range cels{};
  std::uint32_t place = 0;
  Point pivot{};
  PartId part{};
  std::uint32_t layer = 0;
  std::uint32_t pose_count = 0;
  std::uint32_t first_ready = record::none;  // In `ready_quads`, once a plain character has worn it.
};

struct SlotRanks {
  std::array<std::uint8_t, max_slots> of_place{};
  bool usual = true;  // The ranks rise with the places.
};

// Orders as the float does.
inline std::uint32_t depth_key(float depth) {
  const auto bits = std::bit_cast<std::uint32_t>(depth + 0.0F);
  return bits >> 31 != 0 ? ~bits : bits | 0x80000000;
}

// A vector that keeps its size when it is cleared, so that adding writes each element once and calls nothing.
template <class T>
class Reused {
 public:
  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] T* data() { return room_.data(); }
  T& operator[](std::uint32_t index) { return room_[index]; }

  void clear() { size_ = 0; }
  // The new element holds whatever was there before.
  T& extend() {
    if (room_.begin() + size_ == room_.end()) grow();
    return room_[size_++];
  }

 private:
  void grow() { room_.resize(2 * room_.size() + 16); }

  std::vector<T> room_;
  std::uint32_t size_ = 0;
};

}  // namespace detail

struct DrawList::State {
  explicit State(const std::shared_ptr<const detail::PaletteStore>& palettes);

  const detail::DrawItem& item_at(std::uint32_t rank) { return items[static_cast<std::uint32_t>(order[rank])]; }

  // Brings `quads` and `quad_starts` up to date.
  void write_quads();

  Pack pack;
  detail::LookCache looks;
  std::vector<detail::StrandFacts> strands;
  std::vector<detail::SlotRanks> ranks;  // For each SlotOrder.

  detail::Reused<detail::DrawItem> items;
  detail::Reused<std::uint64_t> order;  // Back to front: an item's depth key above its index.
  std::vector<detail::Composition> compositions;
  std::vector<SlotPose> slot_poses;
  bool has_groups = false;

  std::uint32_t written = 0;                  // How many of `order` have their quads.
  std::vector<std::uint32_t> quad_starts{0};  // For each of those, and for the next.
  std::vector<Quad> quads;                    // Never shrinks.

  // For each pose of a strand, plain and mirrored, its quad at the origin: all that a crowd needs but a place and a
  // row.
  std::vector<Quad> ready_quads;

  // Scratch space.
  std::vector<std::uint32_t> coat_order;
  std::vector<std::uint64_t> spare_order;
};

}  // namespace spritepipe

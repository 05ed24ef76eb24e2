#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/look_cache.hpp"
#include "core/records.hpp"
#include "spritepipe/draw_list.hpp"

namespace spritepipe {
namespace detail {

// One sprite or character in a draw list.
struct DrawItem {
  std::uint32_t depth = 0;  // From depth_key.
  record::Range quads{};
  std::uint32_t first_source = 0;  // Sorting moves the quads, but not their sources.
  std::uint32_t id = 0;
  bool is_sprite = false;
};

// What drawing needs of a strand, gathered from four tables.
struct StrandFacts {
  std::uint32_t first_frame = 0;  // PoseFrame
  record::Range cels{};
  std::uint32_t place = 0;
  Point pivot{};
  PartId part{};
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

}  // namespace detail

struct DrawList::State {
  explicit State(const std::shared_ptr<const detail::PaletteStore>& palettes);

  Pack pack;
  detail::LookCache looks;
  std::vector<detail::StrandFacts> strands;
  std::vector<detail::SlotRanks> ranks;  // For each SlotOrder.

  // `quads` and `sources` are kept at their full size, so that adding writes each quad only once.
  std::vector<Quad> quads;
  std::vector<std::uint32_t> sources;  // The coat of each quad.
  std::uint32_t quad_count = 0;
  std::vector<detail::DrawItem> items;

  // Scratch space.
  std::vector<std::uint32_t> coat_order;
  std::vector<Quad> sorted_quads;
  std::vector<detail::DrawItem> sorted_items;
  std::array<std::vector<std::uint64_t>, 2> sort_keys;
};

}  // namespace spritepipe

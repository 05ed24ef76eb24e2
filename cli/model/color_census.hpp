#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "spritepipe/types.hpp"

namespace spritepipe::model {

/// Numbers distinct colours in the order in which they first appear, and counts their pixels.
class ColorCensus {
 public:
  /// Returns the colour's number.
  std::size_t add(Color color, std::uint64_t pixels = 1) {
    std::size_t slot = first_slot(color);
    while (slots_[slot] != 0 && colors_[slots_[slot] - 1] != color) slot = (slot + 1) & (slots_.size() - 1);
    const std::size_t number = slots_[slot] != 0 ? slots_[slot] - 1 : insert(color, slot);
    counts_[number] += pixels;
    return number;
  }
  /// Passes over transparent pixels.
  void add_visible(std::span<const Color> pixels);

  [[nodiscard]] std::size_t size() const { return colors_.size(); }
  [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }
  [[nodiscard]] const std::vector<std::uint64_t>& counts() const { return counts_; }

 private:
  [[nodiscard]] std::size_t first_slot(Color color) const {
    return static_cast<std::size_t>(std::bit_cast<std::uint32_t>(color) * 0x9e3779b97f4a7c15ULL >> 32) &
           (slots_.size() - 1);
  }
  std::size_t insert(Color color, std::size_t slot);

  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(256);  // A number plus one; 0 is free.
  std::vector<Color> colors_;
  std::vector<std::uint64_t> counts_;
};

}  // namespace spritepipe::model

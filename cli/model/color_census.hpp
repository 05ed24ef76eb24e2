#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "spritepipe/types.hpp"

namespace spritepipe::model {

/// Numbers distinct colours in the order in which they first appear, and counts their pixels.
/// It is a hash table with linear probing, since it is asked once for each pixel.
class ColorCensus {
 public:
  /// Returns the colour's number.
  std::size_t add(Color color, std::uint64_t pixels = 1) {
    const std::size_t slot = slot_for(color);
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
  // The slot that holds the colour, or the free one where it belongs.
  // Fibonacci hashing: the factor is 2^64 over the golden ratio, which spreads similar colours far apart.
  [[nodiscard]] std::size_t slot_for(Color color) const {
    std::size_t slot = (std::bit_cast<std::uint32_t>(color) * 0x9e3779b97f4a7c15ULL >> 32) & (slots_.size() - 1);
    while (slots_[slot] != 0 && colors_[slots_[slot] - 1] != color) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }
  std::size_t insert(Color color, std::size_t slot);

  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(256);  // A number plus one; 0 is free.
  std::vector<Color> colors_;
  std::vector<std::uint64_t> counts_;
};

}  // namespace spritepipe::model

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spritepipe/types.hpp"

namespace spritepipe::bake {

/// Numbers colours in the order of their first use, with transparency as 0.
class ColorNumbering {
 public:
  /// Palette sizes, transparency included.
  static constexpr std::size_t narrow = 0x100;
  static constexpr std::size_t wide = 0x10000;

  ColorNumbering() { reset(); }

  void reset();

  /// `pixels` are model::visible_key values. Returns false, with the numbering as it was, if the palette would grow
  /// past `most`.
  bool number(std::span<const std::uint32_t> pixels, std::span<std::uint16_t> indices, std::size_t most);

  [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }

 private:
  struct Entry {
    std::uint32_t key = 1;  // No visible_key: transparent, yet not zero.
    std::uint32_t index = 0;
  };

  [[nodiscard]] Entry& entry_for(std::uint32_t key);
  void rebuild();

  std::vector<Color> colors_;
  std::vector<Entry> table_;
  int shift_ = 0;
};

}  // namespace spritepipe::bake
